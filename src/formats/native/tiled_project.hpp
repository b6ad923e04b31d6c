#pragma once

#include <skiff/core/function.hpp>
#include <skiff/formats/json.hpp>

#include <string>

namespace skiff::detail {

/// The classes that apply to the Tiled file at `path` on disk, as a list in the form of a project's
/// "propertyTypes"; null if there are none. Object types from before Tiled 1.9 count as classes.
///
/// They come from the nearest project, in the file's folder or above it, whose folders include the file; one
/// beside the file needs no such folder. Fails if that project is damaged, or if two are equally near and
/// disagree. A project that `readFile` refuses is passed over.
Result<Json> findTiledClasses(const std::string& path,
                              const Function<Result<std::string>(const std::string& path)>& readFile);

} // namespace skiff::detail
