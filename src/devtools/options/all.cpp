// skiff_add_game links this in place of app/no_dev_tools.cpp, in builds for `skiff serve` or a debugger.

namespace skiff::detail {

class App;
void addInspector(App& app);
void addReloader(App& app);

extern const bool hasDevTools = true;

void addDevTools(App& app) { // NOLINT(misc-use-internal-linkage)
    addInspector(app);
    addReloader(app);
}

} // namespace skiff::detail
