; Run by scripts/package-windows, which defines VERSION, FILES, WORK and OUTPUT.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
!include MUI2.nsh
!include LogicLib.nsh

Name Savewright
OutFile "${OUTPUT}"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Savewright"
!define CLASSES "Software\Classes"
InstallDir "$LOCALAPPDATA\Programs\Savewright"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Savewright
VIAddVersionKey /LANG=0 FileDescription "Savewright Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Savewright authors"

!define MUI_ICON "../../resources/windows/savewright.ico"
!define MUI_UNICON "../../resources/windows/savewright.ico"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN "$INSTDIR\bin\savewright.exe"
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE SimpChinese

LangString OpenWith ${LANG_ENGLISH} "Offer it under $\"Open with$\" for saves"
LangString OpenWith ${LANG_GERMAN} "Für Spielstände unter „Öffnen mit“ anbieten"
LangString OpenWith ${LANG_SIMPCHINESE} "在存档的“打开方式”中显示"
LangString OnPath ${LANG_ENGLISH} "Put savewright-cli on PATH"
LangString OnPath ${LANG_GERMAN} "savewright-cli in PATH aufnehmen"
LangString OnPath ${LANG_SIMPCHINESE} "将 savewright-cli 加入 PATH"
LangString SaveType ${LANG_ENGLISH} "Game save"
LangString SaveType ${LANG_GERMAN} "Spielstand"
LangString SaveType ${LANG_SIMPCHINESE} "游戏存档"
LangString CloseIt ${LANG_ENGLISH} "Savewright is running. Close it, and try again."
LangString CloseIt ${LANG_GERMAN} "Savewright läuft noch. Schließen Sie es, und versuchen Sie es erneut."
LangString CloseIt ${LANG_SIMPCHINESE} "Savewright 正在运行。请将其关闭后重试。"

!macro ForEachSuffix action
    !insertmacro ${action} .sav
    !insertmacro ${action} .sbp
    !insertmacro ${action} .mis
!macroend
; Only an offer: the program that opens these files by default stays the user's choice.
!macro Offer suffix
    WriteRegStr HKCU "${CLASSES}\${suffix}\OpenWithProgids" Savewright.Save ""
!macroend
!macro Withdraw suffix
    DeleteRegValue HKCU "${CLASSES}\${suffix}\OpenWithProgids" Savewright.Save
!macroend

; A DLL that is loaded cannot be opened for writing.
!macro AwaitClosed
    ${DoWhile} ${FileExists} "$INSTDIR\bin\Qt6Core.dll"
        ClearErrors
        FileOpen $0 "$INSTDIR\bin\Qt6Core.dll" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseIt)" /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${Loop}
!macroend

!macro ChangePath verb
    InitPluginsDir
    File "/oname=$PLUGINSDIR\user-path.exe" "${WORK}/user-path.exe"
    ExecWait '"$PLUGINSDIR\user-path.exe" ${verb} "$INSTDIR\bin"'
!macroend

Section Savewright
    SectionIn RO
    !insertmacro AwaitClosed
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut /NoWorkingDir "$SMPROGRAMS\Savewright.lnk" "$INSTDIR\bin\savewright.exe"
    WriteRegStr HKCU "${ENTRY}" DisplayName Savewright
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\bin\savewright.exe"
    WriteRegStr HKCU "${ENTRY}" Publisher "The Savewright authors"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section "$(OpenWith)"
    WriteRegStr HKCU "${CLASSES}\Savewright.Save" "" "$(SaveType)"
    WriteRegStr HKCU "${CLASSES}\Savewright.Save\DefaultIcon" "" "$INSTDIR\bin\savewright.exe,0"
    WriteRegStr HKCU "${CLASSES}\Savewright.Save\shell\open\command" "" '"$INSTDIR\bin\savewright.exe" "%1"'
    !insertmacro ForEachSuffix Offer
    System::Call "shell32::SHChangeNotify(i 0x8000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
SectionEnd

Section "$(OnPath)"
    !insertmacro ChangePath add
SectionEnd

; It removes the files that it brought by name, so that nothing of the user's goes with them.
Section Uninstall
    !insertmacro AwaitClosed
    !insertmacro ChangePath remove
    !insertmacro ForEachSuffix Withdraw
    DeleteRegKey HKCU "${CLASSES}\Savewright.Save"
    DeleteRegKey HKCU "${ENTRY}"
    Delete "$SMPROGRAMS\Savewright.lnk"
    Delete "$INSTDIR\uninstall.exe"
    !include "${WORK}/removals.nsh"
SectionEnd
