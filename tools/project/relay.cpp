#include "common/process.hpp"
#include "project/project.hpp"

namespace skiff::tools {

void startRelay(const RelayOptions& options) {
    std::vector<std::string> command{"node", (findHome().sources / "web/tools/relay.js").string()};
    for (const auto& [name, value] : {std::pair("--host=", options.host),
                                      {"--port=", options.port},
                                      {"--rooms=", options.rooms},
                                      {"--per-address=", options.perAddress}}) {
        if (!value.empty()) command.push_back(name + value);
    }
    becomeProgram(std::move(command), "nodejs");
}

} // namespace skiff::tools
