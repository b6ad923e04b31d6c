#pragma once

#include <skiff/skiff.hpp>

namespace gallery {
using namespace skiff;

/// Text in any script is shaped by the host, and stays sharp when it is scaled.
class Words : public Scene {
    void create() override {
        const Text title = add.text({240, 90}, "Ahoy!",
                                    {.size = 64, .bold = true, .stroke = rgb(0xf2547d), .strokeWidth = 5});
        tween(title).scale(1.2F).over(1s).ease(Ease::SineInOut).yoyo().repeat(forever);
        add.text({240, 230}, "Привет, мир\nمرحبا بالعالم\nZażółć gęślą jaźń",
                 {.size = 28, .align = Align::Center});
        add.text({240, 380},
                 "Long lines wrap, and text that needs more lines than it may have is cut short at the end.",
                 {.size = 20, .color = rgb(0x8a93b8), .wrapWidth = 320, .maxLines = 2});
    }
};

} // namespace gallery
