// skiff_add_game links this in place of app/no_dev_tools.cpp, for INSPECTOR.

namespace skiff::detail {

class App;
void addInspector(App& app);

extern const bool hasDevTools = true;

void addDevTools(App& app) { // NOLINT(misc-use-internal-linkage)
    addInspector(app);
}

} // namespace skiff::detail
