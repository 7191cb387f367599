// Colours the dots of the table that are in view, one a fragment.
// Both textures are laid out as app::DepthGrid is; a block holds the least depth of its entries.
const int kBlockShift = 3;
const int kNone = 65536;

uniform highp usampler2D entries;
uniform highp usampler2D blocks;
// Columns and rows.
uniform ivec2 size;
uniform bool mirrored;
uniform ivec2 firstDot;
// The side of a dot, in entries.
uniform int blend;
// The cursor's depth, and the last that may be shown.
uniform ivec2 depths;
uniform float laterOpacity;
// What a dot with a single visited entry still shows of its colour.
uniform float faintest;
uniform vec4 firstColor;
uniform vec4 middleColor;
uniform vec4 lastColor;
uniform vec4 frontierColor;

out vec4 color;

// -1 for an entry that is not visited, or may not be shown.
int depthAt(highp usampler2D grid, ivec2 at, int columns) {
    int greater = max(at.x, at.y);
    int place = mirrored ? (greater * (greater + 1) >> 1) + min(at.x, at.y) : at.y * columns + at.x;
    int depth = int(texelFetch(grid, ivec2(place & 4095, place >> 12), 0).r) - 1;
    return depth > depths.y ? -1 : depth;
}

// Premultiplied, and clear for a negative depth.
vec4 paintOf(float depth) {
    float along = 2.0 * depth / float(max(depths.y, 1));
    vec4 paint = along < 1.0 ? mix(firstColor, middleColor, along) : mix(middleColor, lastColor, along - 1.0);
    float cursor = float(depths.x);
    return depth < 0.0 ? vec4(0.0) : depth < cursor ? paint : depth > cursor ? paint * laterOpacity : frontierColor;
}

// The least depth in a dot of whole blocks.
int leastDepth(ivec2 corner) {
    ivec2 blockCount = (size + 7) >> kBlockShift;
    int least = kNone;
    for (int down = 0; down < blend >> kBlockShift; ++down) {
        for (int across = 0; across < blend >> kBlockShift; ++across) {
            int depth = depthAt(blocks, min((corner >> kBlockShift) + ivec2(across, down), blockCount - 1), blockCount.x);
            least = min(least, depth < 0 ? kNone : depth);
        }
    }
    return least;
}

// The mean of a dot's entries: of all of them, or of one from each sixteenth of a large dot. It is lifted
// towards the earliest of them, so that the denser is the brighter and yet no entry vanishes.
vec4 dotPaint(ivec2 corner) {
    int count = min(blend, 4);
    int stride = max(blend >> 2, 1);
    int least = leastDepth(corner);
    // The entries before the cursor, at it and after it.
    vec3 counts = vec3(0.0);
    vec3 depthSums = vec3(0.0);
    for (int down = 0; down < count; ++down) {
        for (int across = 0; across < count; ++across) {
            // Staggered, since visited entries often lie on every other cell.
            ivec2 stagger = ivec2(down, across + (down >> 1)) & min(stride - 1, 1);
            int depth = depthAt(entries, min(corner + ivec2(across, down) * stride + stagger, size - 1), size.x);
            vec3 kind = vec3(depth >= 0 && depth < depths.x, depth == depths.x, depth > depths.x);
            counts += kind;
            depthSums += kind * float(depth);
            least = min(least, depth < 0 ? kNone : depth);
        }
    }
    vec3 means = depthSums / max(counts, 1.0);
    vec4 sum = paintOf(means.x) * counts.x + frontierColor * counts.y + paintOf(means.z) * counts.z;
    vec4 earliest = paintOf(least == kNone ? -1.0 : float(least));
    vec4 lift = sum.a >= earliest.a && sum.a > 0.0 ? sum * (earliest.a / sum.a) : earliest;
    return mix(sum / float(count * count), lift, faintest);
}

void main() {
    color = dotPaint((firstDot + ivec2(gl_FragCoord.xy)) * blend);
}
