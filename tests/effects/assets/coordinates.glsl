// Shows where it is on the node.
vec4 effect(vec2 uv, vec4 color) {
    return vec4(uv, 0.0, 1.0);
}
