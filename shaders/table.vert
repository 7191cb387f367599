// The corner and the size of the part in view.
layout(location = 0) in vec4 area;

out vec2 position;

void main() {
    position = area.xy + quadCorner(gl_VertexID) * area.zw;
    gl_Position = toClipSpace(position);
}
