// A ring that runs out from a blast, and bends the picture as it passes.

uniform vec2 center;
uniform float progress;
uniform vec2 size;

vec4 effect(vec2 uv, vec4 color) {
    vec2 away = uv * size - center;
    float across = (length(away) - progress * 620.0) / (26.0 + 40.0 * progress);
    if (abs(across) >= 1.0) return color;
    float crest = (1.0 - across * across) * (1.0 - across * across) * (1.0 - progress);
    vec4 bent = pixelAt(uv - normalize(away + 0.001) * across * crest * 44.0 / size);
    return vec4(bent.rgb + crest * vec3(0.16, 0.11, 0.04), bent.a);
}
