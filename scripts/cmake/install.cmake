# What `cmake --install` and `cpack` deliver.
include(GNUInstallDirs)
set(manual "${CMAKE_INSTALL_DATADIR}/doc/savewright")
set(desktop "${PROJECT_SOURCE_DIR}/resources/desktop")

set_target_properties(savewright PROPERTIES
    MACOSX_BUNDLE ON
    MACOSX_BUNDLE_BUNDLE_NAME Savewright
    MACOSX_BUNDLE_GUI_IDENTIFIER local.savewright.Savewright
    MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
install(TARGETS savewright BUNDLE DESTINATION . RUNTIME DESTINATION "${CMAKE_INSTALL_BINDIR}")
if(APPLE)
    # Inside the bundle it finds the same copy of Qt as the window.
    set_target_properties(savewright-cli PROPERTIES INSTALL_RPATH "@executable_path/../Frameworks")
    install(TARGETS savewright-cli RUNTIME DESTINATION savewright.app/Contents/MacOS)
else()
    install(TARGETS savewright-cli RUNTIME DESTINATION "${CMAKE_INSTALL_BINDIR}")
endif()

install(FILES "${PROJECT_SOURCE_DIR}/README.md" DESTINATION "${manual}" OPTIONAL)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" DESTINATION "${manual}")
install(FILES "${PROJECT_SOURCE_DIR}/docs/LICENSE" DESTINATION "${manual}" RENAME copyright)

if(WIN32 AND CMAKE_CROSSCOMPILING)
    return() # scripts/package-windows adds the rest.
elseif(WIN32 OR APPLE)
    # These systems have no Qt of their own, so its libraries and plugins are copied beside the programs.
    if(Qt6_VERSION VERSION_GREATER_EQUAL 6.5)
        qt_generate_deploy_app_script(TARGET savewright OUTPUT_SCRIPT deploy NO_UNSUPPORTED_PLATFORM_ERROR)
    elseif(Qt6_VERSION VERSION_GREATER_EQUAL 6.3)
        qt_generate_deploy_app_script(TARGET savewright FILENAME_VARIABLE deploy NO_UNSUPPORTED_PLATFORM_ERROR)
    else()
        message(WARNING "Qt is deployed from version 6.3 on; run windeployqt or macdeployqt after installing")
    endif()
    if(deploy)
        install(SCRIPT "${deploy}")
    endif()
    if(WIN32)
        # zlib, where it is a DLL that CMake knows of.
        install(FILES $<TARGET_RUNTIME_DLLS:savewright-cli> DESTINATION "${CMAKE_INSTALL_BINDIR}")
        include(InstallRequiredSystemLibraries)
    endif()
    set(CPACK_GENERATOR ZIP)
else()
    set(data "${CMAKE_INSTALL_DATADIR}")
    install(FILES "${desktop}/savewright.desktop" DESTINATION "${data}/applications")
    install(FILES "${PROJECT_SOURCE_DIR}/resources/icons/savewright.svg"
            DESTINATION "${data}/icons/hicolor/scalable/apps")
    install(FILES "${desktop}/savewright-mime.xml" DESTINATION "${data}/mime/packages" RENAME savewright.xml)
    install(FILES "${desktop}/local.savewright.Savewright.metainfo.xml" DESTINATION "${data}/metainfo")
    install(FILES "${desktop}/completion.bash" DESTINATION "${data}/bash-completion/completions"
            RENAME savewright-cli)
    install(FILES "${desktop}/completion.zsh" DESTINATION "${data}/zsh/vendor-completions" RENAME _savewright-cli)
    install(FILES "${desktop}/savewright.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
    if(NOT CMAKE_CROSSCOMPILING)
        install(CODE "
            set(CLI [[$<TARGET_FILE:savewright-cli>]])
            set(TEMPLATE [[${desktop}/savewright-cli.1.in]])
            set(OUTPUT [[${PROJECT_BINARY_DIR}/savewright-cli.1]])
            include([[${CMAKE_CURRENT_LIST_DIR}/man_page.cmake]])")
        install(FILES "${PROJECT_BINARY_DIR}/savewright-cli.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
    endif()
    set(CPACK_GENERATOR DEB)

    if(SAVEWRIGHT_TESTS)
        add_test(NAME desktop/installed_files
                 COMMAND "${PROJECT_SOURCE_DIR}/tests/desktop/check-installed" "${CMAKE_COMMAND}" "${PROJECT_BINARY_DIR}")
    endif()
endif()

set(CPACK_PACKAGE_NAME savewright)
set(CPACK_PACKAGE_VENDOR "The Savewright authors")
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR}" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION "Opens a game's save without set-up, and changes only the bytes that an edit
needs. It has a window, and a command line for scripts.")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/docs/LICENSE")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads these at run time, so the linker does not show them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libqt6svg6") # Plugins, which no program links.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, qt6-wayland")
include(CPack)
