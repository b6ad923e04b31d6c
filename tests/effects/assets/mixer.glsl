/* Its names are ones that the engine uses too. */
uniform vec3 tint = vec3(0.0, 1.0, 0.);
uniform float position, time;
uniform bool mirrored = false;
uniform sampler2D pattern;

vec4 effect(vec2 uv, vec4 color) {
    if (mirrored) return pixelAt(vec2(1.0 - uv.x, uv.y));
    vec4 extra = texture(pattern, uv * 2.0);
    return extra.a > 0.0 ? extra : vec4(mix(color.rgb, tint, position), color.a);
}
