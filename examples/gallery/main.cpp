// Plays the example that the `example` parameter names.
#include "camera.hpp"
#include "canvas.hpp"
#include "curves.hpp"
#include "custom.hpp"
#include "dialogue.hpp"
#include "effects.hpp"
#include "input.hpp"
#include "lights.hpp"
#include "masks.hpp"
#include "meshes.hpp"
#include "particles.hpp"
#include "physics.hpp"
#include "pixels.hpp"
#include "scripts.hpp"
#include "shader.hpp"
#include "shapes.hpp"
#include "skin.hpp"
#include "sprites.hpp"
#include "text.hpp"
#include "transitions.hpp"
#include "tweens.hpp"
#include "views.hpp"
#include "widgets.hpp"

namespace gallery {
namespace {

SceneFactory exampleNamed(std::string_view name) {
    if (name == "shapes") return makeScene<Shapes>();
    if (name == "text") return makeScene<Words>();
    if (name == "dialogue") return makeScene<Dialogue>();
    if (name == "tweens") return makeScene<Tweens>();
    if (name == "scripts") return makeScene<Scripts>();
    if (name == "particles") return makeScene<Particles>();
    if (name == "camera") return makeScene<Following>();
    if (name == "input") return makeScene<Controls>();
    if (name == "physics") return makeScene<Falling>();
    if (name == "widgets") return makeScene<Widgets>();
    if (name == "custom") return makeScene<Custom>();
    if (name == "skin") return makeScene<Skinned>();
    if (name == "views") return makeScene<Views>();
    if (name == "pixels") return makeScene<Pixels>();
    if (name == "canvas") return makeScene<Stains>();
    if (name == "shader") return makeScene<Rippling>();
    if (name == "effects") return makeScene<Effects>();
    if (name == "transitions") return makeScene<Crossing>();
    if (name == "masks") return makeScene<Masks>();
    if (name == "lights") return makeScene<Lights>();
    if (name == "meshes") return makeScene<Meshes>();
    if (name == "curves") return makeScene<Curves>();
    return makeScene<Sprites>();
}

class Choose : public Scene {
    void create() override { start(exampleNamed(system().parameter("example"))); }
};

} // namespace
} // namespace gallery

int main(int argc, char** argv) {
    const skiff::Config config{.id = "skiff-gallery",
                               .size = {480, 480},
                               .background = skiff::rgb(0x1b2140),
                               .mount = "#stage",
                               .parameters = {"example"}};
    return skiff::run<gallery::Choose>(config, argc, argv);
}
