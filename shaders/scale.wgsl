// Fills the viewport with a screen. Each pixel stays a flat block, and only a window pixel that
// straddles two of them mixes the two, so blocks look even at any size without blurring.

// Whether the target turns linear light into sRGB as it stores it.
override TARGET_ENCODES: bool;

@group(0) @binding(0) var screen: texture_2d<f32>;
@group(0) @binding(1) var smooth_sampler: sampler;
// The screen's size, then how many window pixels one of its pixels covers.
@group(0) @binding(2) var<uniform> sizes: vec4f;

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) texel: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Fragment {
    let corner = vec2f(vec2u(index & 1u, index >> 1u));
    return Fragment(vec4f(corner * vec2f(2.0, -2.0) + vec2f(-1.0, 1.0), 0.0, 1.0), corner * sizes.xy);
}

fn stored(color: vec4f) -> vec4f {
    if !TARGET_ENCODES {
        return color;
    }
    let curved = pow((color.rgb + 0.055) / 1.055, vec3f(2.4));
    return vec4f(select(curved, color.rgb / 12.92, color.rgb <= vec3f(0.04045)), color.a);
}

@fragment
fn sharp_fit(in: Fragment) -> @location(0) vec4f {
    let seam = floor(in.texel + 0.5);
    let across = clamp((in.texel - seam) * max(sizes.zw, vec2f(1.0)), vec2f(-0.5), vec2f(0.5));
    return stored(textureSampleLevel(screen, smooth_sampler, (seam + across) / sizes.xy, 0.0));
}

// At a whole scale no pixel straddles two.
@fragment
fn whole_scale(in: Fragment) -> @location(0) vec4f {
    return stored(textureLoad(screen, vec2u(in.texel), 0));
}
