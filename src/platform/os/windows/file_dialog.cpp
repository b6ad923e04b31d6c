#include "platform/os/file_dialog.hpp"

#include "core/wide_text.hpp"
#include "platform/os/windows/com.hpp"

#include <skiff/core/strings.hpp>

#include <windows.h>

#include <shobjidl.h>

#include <array>
#include <future>

namespace skiff::platform {
namespace {

struct DialogWish {
    bool saving = false;
    std::wstring name;
    /// Such as "*.sok;*.txt".
    std::wstring patterns;
    HWND owner = ::GetActiveWindow();
};

std::string showDialog(const DialogWish& wish) {
    const auto dialog = received<IFileDialog>([&](IFileDialog** made) {
        return ::CoCreateInstance(wish.saving ? CLSID_FileSaveDialog : CLSID_FileOpenDialog, nullptr,
                                  CLSCTX_INPROC_SERVER, IID_PPV_ARGS(made));
    });
    if (!dialog) return {};
    FILEOPENDIALOGOPTIONS options = 0;
    dialog->GetOptions(&options);
    dialog->SetOptions(options | FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR);
    const std::array<COMDLG_FILTERSPEC, 2> types{
        {{wish.patterns.c_str(), wish.patterns.c_str()}, {L"*.*", L"*.*"}}};
    if (!wish.patterns.empty()) dialog->SetFileTypes(2, types.data());
    if (wish.saving) dialog->SetFileName(wish.name.c_str());
    // Windows hides endings, so users type names without them.
    if (wish.saving && !wish.patterns.empty()) dialog->SetDefaultExtension(wish.patterns.c_str() + 2);
    if (FAILED(dialog->Show(wish.owner))) return {};

    const auto item = received<IShellItem>([&](IShellItem** chosen) { return dialog->GetResult(chosen); });
    wchar_t* path = nullptr;
    if (!item || FAILED(item->GetDisplayName(SIGDN_FILESYSPATH, &path))) return {};
    std::string chosen = detail::fromWide(path);
    ::CoTaskMemFree(path);
    return chosen;
}

BOOL CALLBACK closeIfShown(HWND window, LPARAM /*unused*/) {
    if (::IsWindowVisible(window) != FALSE) ::PostMessageW(window, WM_CLOSE, 0, 0);
    return TRUE;
}

/// The dialog does not return until it is closed, so it has a thread of its own.
class DialogThread final : public FileDialog {
public:
    explicit DialogThread(DialogWish wish)
        : path_(std::async(std::launch::async, [this, wish = std::move(wish)] {
              thread_ = ::GetCurrentThreadId();
              ::CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
              std::string path = showDialog(wish);
              ::CoUninitialize();
              return path;
          })) {}

    ~DialogThread() override {
        while (path_.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
            if (thread_ != 0) ::EnumThreadWindows(thread_, closeIfShown, 0);
            // The dialog sends its owner messages, and waits until this thread has handled them.
            MSG message;
            ::PeekMessageW(&message, nullptr, 0, 0, PM_NOREMOVE | PM_QS_SENDMESSAGE);
        }
    }

    std::optional<std::string> poll() override {
        if (path_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return {};
        return path_.get();
    }

private:
    std::atomic<DWORD> thread_ = 0;
    std::shared_future<std::string> path_;
};

} // namespace

std::unique_ptr<FileDialog> FileDialog::toOpen(const std::vector<std::string_view>& endings) {
    std::string patterns;
    for (const std::string_view ending : endings) patterns += concat(patterns.empty() ? "*" : ";*", ending);
    return std::make_unique<DialogThread>(DialogWish{.patterns = detail::toWide(patterns)});
}

std::unique_ptr<FileDialog> FileDialog::toSave(const std::string& name) {
    const std::size_t dot = name.rfind('.');
    return std::make_unique<DialogThread>(
        DialogWish{.saving = true,
                   .name = detail::toWide(name),
                   .patterns = dot == std::string::npos ? L"" : L'*' + detail::toWide(name.substr(dot))});
}

} // namespace skiff::platform
