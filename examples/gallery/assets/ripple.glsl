// Rings that spread from the middle.

uniform float strength = 0.3;
uniform float time;

vec4 effect(vec2 uv, vec4 color) {
    vec2 away = uv - 0.5;
    return pixelAt(uv + normalize(away + 0.0001) * sin(length(away) * 50.0 - time * 5.0) * 0.02 * strength);
}
