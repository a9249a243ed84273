// user-path add|remove FOLDER
// Changes the user's PATH for the installer, whose own strings are too short to hold a long one.
#include <windows.h>

#include <string>

namespace {

/// `path` without each entry that names `folder`.
std::wstring without(const std::wstring& path, const std::wstring& folder)
{
    std::wstring kept;
    for (std::size_t begin = 0; begin <= path.size();) {
        const std::size_t end = std::min(path.find(L';', begin), path.size());
        const std::wstring entry = path.substr(begin, end - begin);
        if (lstrcmpiW(entry.c_str(), folder.c_str()) != 0)
            kept += L';' + entry;
        begin = end + 1;
    }
    return kept.empty() ? kept : kept.substr(1);
}

} // namespace

int wmain(int argc, wchar_t** argv)
{
    if (argc != 3)
        return 2;
    constexpr DWORD unexpanded = RRF_RT_REG_SZ | RRF_RT_REG_EXPAND_SZ | RRF_NOEXPAND;
    std::wstring old(1 << 16, L'\0');
    auto size = static_cast<DWORD>(old.size() * sizeof(wchar_t));
    const LSTATUS read =
        RegGetValueW(HKEY_CURRENT_USER, L"Environment", L"Path", unexpanded, nullptr, old.data(), &size);
    if (read != ERROR_SUCCESS && read != ERROR_FILE_NOT_FOUND)
        return 1;

    std::wstring path = without(old.c_str(), argv[2]);
    if (std::wstring(argv[1]) == L"add")
        path += (path.empty() ? L"" : L";") + std::wstring(argv[2]);
    if (path == old.c_str())
        return 0;
    const LSTATUS written = path.empty()
        ? RegDeleteKeyValueW(HKEY_CURRENT_USER, L"Environment", L"Path")
        : RegSetKeyValueW(HKEY_CURRENT_USER, L"Environment", L"Path", REG_EXPAND_SZ, path.c_str(),
                          static_cast<DWORD>((path.size() + 1) * sizeof(wchar_t)));
    SendMessageTimeoutW(HWND_BROADCAST, WM_SETTINGCHANGE, 0, reinterpret_cast<LPARAM>(L"Environment"),
                        SMTO_ABORTIFHUNG, 2000, nullptr);
    return written == ERROR_SUCCESS ? 0 : 1;
}
