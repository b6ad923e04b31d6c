// A tape that runs backward: the colours drain and stray, and a band of torn lines climbs the picture.

uniform float amount;
uniform float time;
uniform vec2 size;

vec4 effect(vec2 uv, vec4 color) {
    float band = smoothstep(0.07, 0.0, abs(fract(uv.y + time * 0.7) - 0.5));
    float line = floor(uv.y * size.y / 3.0);
    float tear = band * 9.0 * sin(line * 2.4 + time * 40.0) + 1.5 * sin(uv.y * 14.0 + time * 9.0);
    vec2 from = uv + vec2(tear * amount / size.x, 0.0);
    vec2 stray = vec2(2.5 * amount / size.x, 0.0);
    vec3 shown = vec3(pixelAt(from + stray).r, pixelAt(from).g, pixelAt(from - stray).b);
    float grey = dot(shown, vec3(0.21, 0.72, 0.07));
    return vec4(mix(shown, vec3(grey), 0.4 * amount) + 0.05 * band * amount, color.a);
}
