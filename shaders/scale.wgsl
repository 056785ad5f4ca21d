// Fills the viewport with a screen. Each pixel stays a flat block, and only a window pixel that
// straddles two of them mixes the two, so blocks look even at any size without blurring.

// Whether the target turns linear light into sRGB as it stores it.
override TARGET_ENCODES: bool;

const TAU = 6.2831853;

struct Sizes {
    screen: vec2f,
    // How many window pixels one of the screen's covers.
    scale: vec2f,
    // For the CRT: the corner and the size of the screen's part of the tube, from 0 to 1.
    part: vec4f,
    scanlines: f32,
    scanline_height: f32,
    curve: f32,
}

@group(0) @binding(0) var screen: texture_2d<f32>;
@group(0) @binding(1) var smooth_sampler: sampler;
@group(0) @binding(2) var<uniform> sizes: Sizes;

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) texel: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Fragment {
    let corner = vec2f(vec2u(index & 1u, index >> 1u));
    return Fragment(vec4f(corner * vec2f(2.0, -2.0) + vec2f(-1.0, 1.0), 0.0, 1.0), corner * sizes.screen);
}

fn stored(color: vec4f) -> vec4f {
    if !TARGET_ENCODES {
        return color;
    }
    let curved = pow((color.rgb + 0.055) / 1.055, vec3f(2.4));
    return vec4f(select(curved, color.rgb / 12.92, color.rgb <= vec3f(0.04045)), color.a);
}

fn sample(texel: vec2f) -> vec4f {
    return textureSampleLevel(screen, smooth_sampler, texel / sizes.screen, 0.0);
}

// Neighbours mix over `1 / sharpness` of a pixel.
fn sharpened(texel: vec2f, sharpness: vec2f) -> vec4f {
    let seam = floor(texel + 0.5);
    return sample(seam + clamp((texel - seam) * max(sharpness, vec2f(1.0)), vec2f(-0.5), vec2f(0.5)));
}

@fragment
fn sharp_fit(in: Fragment) -> @location(0) vec4f {
    return stored(sharpened(in.texel, sizes.scale));
}

// At a whole scale no pixel straddles two.
@fragment
fn whole_scale(in: Fragment) -> @location(0) vec4f {
    return stored(textureLoad(screen, vec2u(in.texel), 0));
}

@fragment
fn crt(in: Fragment) -> @location(0) vec4f {
    // `Viewport::to_screen` bends the pointer in the same way.
    let flat = in.texel / sizes.screen * 2.0 - 1.0;
    let bent = flat * (1.0 + sizes.curve * flat.yx * flat.yx);
    let on_tube = bent * 0.5 + 0.5;
    let texel = (on_tube - sizes.part.xy) / sizes.part.zw * sizes.screen;
    let margin = saturate(min(texel, sizes.screen - texel) * sizes.scale + 0.5);

    // Squaring is near enough to linear light.
    let beam = sharpened(texel, vec2f(min(sizes.scale.x, 1.7), sizes.scale.y));
    let around = sample(texel + vec2f(1.9, 1.2)) + sample(texel + vec2f(-1.2, 1.9))
        + sample(texel + vec2f(-1.9, -1.2)) + sample(texel + vec2f(1.2, -1.9));
    let glow = around.rgb * around.rgb / 16.0;
    let light = beam.rgb * beam.rgb;

    // A pure wave has no harmonics to beat against the window's rows. A bright beam is wider.
    let depth = smoothstep(1.3, 2.8, sizes.scanline_height) * (0.75 - 0.35 * max(light.r, max(light.g, light.b)));
    let scanline = 1.0 - depth * cos(TAU * (on_tube.y * sizes.scanlines + 0.5 / sizes.scanline_height));
    let stripe = vec3u(u32(in.position.x) % 3u) == vec3u(0u, 1u, 2u);
    let mask = select(vec3f(0.86), vec3f(1.28), stripe);
    let vignette = 1.0 - (0.06 + 3.0 * sizes.curve) * dot(bent, bent) * 0.5;

    let color = sqrt(saturate((light * scanline * mask * 0.92 + glow * 0.16) * vignette));
    return stored(vec4f(color, beam.a) * margin.x * margin.y);
}
