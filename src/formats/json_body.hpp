#pragma once

#include <skiff/formats/json.hpp>

#include <vector>

namespace skiff {

/// Kept apart from the value so that the million numbers of a large map stay small.
struct Json::Body {
    std::string text;
    std::vector<Json> items;
    std::vector<Member> members;
    /// A hash table of the members' numbers, from 1. A small object has none.
    std::vector<std::uint32_t> numbers;

    /// Of two members with one key, the last counts.
    Json& addMember(std::string_view key);
    /// The slot in `numbers` that a key has, or would get.
    std::uint32_t& slotOf(std::string_view key);
};

} // namespace skiff
