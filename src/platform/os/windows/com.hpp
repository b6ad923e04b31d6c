#pragma once

#include <unknwn.h>

#include <memory>

namespace skiff::platform {

struct ComReleaser {
    void operator()(IUnknown* object) const { object->Release(); }
};

/// One reference to a COM object.
template <class Interface>
using Com = std::unique_ptr<Interface, ComReleaser>;

/// Takes the reference that `get` writes through its argument; null if it fails.
template <class Interface, class Get>
Com<Interface> received(Get get) {
    Interface* object = nullptr;
    return Com<Interface>(SUCCEEDED(get(&object)) ? object : nullptr);
}

} // namespace skiff::platform
