#pragma once

#include <skiff/formats/json.hpp>
#include <skiff/platform/secret.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace skiff {

/// What a server sent.
struct Message {
    struct Field {
        std::string name;
        Secret value;
    };

    /// Where it held a secret, it has `••••••••`.
    std::string body;
    /// Those that `secretField` and `secretAnswer` took out of it.
    std::vector<Field> secrets;
    /// False for a socket's binary message.
    bool text = true;

    Result<Json> json() const { return parseJson(body, "the answer"); }
    /// The first value of a `secretField`, or with no name the whole of a `secretAnswer`; empty if absent.
    Secret secret(std::string_view name = {}) const;
};

} // namespace skiff
