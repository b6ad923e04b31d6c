// A game's own shaders.

#include "drawables/resources.hpp"
#include "effects/effect_state.hpp"
#include "formats/editors_files.hpp"
#include "formats/packed.hpp"

#include <skiff/assets/loader.hpp>

namespace skiff {
namespace {

struct ShaderAsset final : detail::Asset {
    std::string path;
    detail::ShaderSource source;
};

} // namespace

void Loader::shader(std::string_view key, std::string_view path) {
    request(detail::AssetKind::Shader, key, path, [path = std::string(path)](detail::Load& load) {
        load.fetchBytes(path, [&load, &path](std::string_view bytes) {
            const auto read =
                detail::readsEditorsFiles ? detail::readShader : detail::unpack<detail::ShaderSource>;
            Result<detail::ShaderSource> source = read(bytes, path);
            if (!source) return load.fail(source.error());
            auto& asset = load.make<ShaderAsset>();
            asset.path = path;
            asset.source = *std::move(source);
            detail::compiled(detail::Gpu::of(load.store.device), asset.source);
        });
    });
}

EffectKind::EffectKind(const Shader& shader)
    : setUp_([shader](detail::EffectState& state, Effect /*effect*/) {
          const detail::AssetStore& assets =
              detail::DrawableResources::of(detail::NodeStore::find(state.owner)).assets;
          const auto* asset =
              static_cast<const ShaderAsset*>(assets.find(detail::AssetKind::Shader, shader.key, "shader"));
          if (asset == nullptr) return;
          state.file = asset->path;
          state.use(asset->source);
          state.reach = [padding = shader.padding](const detail::EffectState&) { return padding; };
      }) {}

} // namespace skiff
