// Spreads the dots that table_dots.frag has coloured over the screen.
uniform sampler2D dots;
uniform ivec2 firstDot;
// The side of a dot, in entries.
uniform int blend;
// The first entry's corner, and the side of an entry.
uniform vec3 frame;
uniform vec4 emptyColor;

in vec2 position;
out vec4 color;

void main() {
    vec2 place = max((position - frame.xy) / frame.z, 0.0);
    vec4 paint = texelFetch(dots, max(ivec2(place / float(blend)) - firstDot, 0), 0);
    // Large entries are tiles with gaps between, and the empty ones show faintly.
    float tiled = smoothstep(5.0, 9.0, frame.z);
    paint += vec4(0.5, 0.55, 0.65, 1.0) * 0.09 * tiled * (1.0 - paint.a);
    float edge = roundedBox((fract(place) - 0.5) * frame.z, vec2(frame.z * 0.48 - 0.3), frame.z * 0.14);
    paint *= mix(1.0, coverage(edge), tiled);
    color = vec4(emptyColor.rgb * (1.0 - paint.a) + paint.rgb, 1.0);
}
