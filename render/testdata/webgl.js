// Draws Shadertoy exports with WebGL 2, for browser_test.go to compare ours with. It shares no code with the game.
// The page that loads it defines `job`. Each result is a line on the console.

const {width, height} = job;
const greyTextures = ['Xdf3zn', '4sf3Rn', '4dXGzn', '4sf3Rr'];
const canvas = Object.assign(document.createElement('canvas'), {width, height});
const gl = canvas.getContext('webgl2', {antialias: false, alpha: false, depth: false});
gl.getExtension('EXT_color_buffer_float');
gl.getExtension('OES_texture_float_linear');
gl.pixelStorei(gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, gl.NONE);
gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);

let litter = [];
const shapeOf = input => ({cubemap: gl.TEXTURE_CUBE_MAP, volume: gl.TEXTURE_3D})[input.type] ?? gl.TEXTURE_2D;

function texture(shape) {
  const made = gl.createTexture();
  litter.push(() => gl.deleteTexture(made));
  gl.bindTexture(shape, made);
  return made;
}

async function picture(url) {
  const image = Object.assign(new Image(), {src: url});
  await new Promise((loaded, failed) => Object.assign(image, {onload: loaded, onerror: () => failed('no file ' + url)}));
  return image;
}

async function load(input) {
  const url = job.folder + input.filepath.split('/').pop(), flip = input.sampler.vflip === 'true', shape = shapeOf(input);
  if (input.type === 'volume') {
    const bytes = new Uint8Array(await (await fetch(url)).arrayBuffer()), side = bytes[4], grey = bytes[16] === 1, made = texture(shape);
    gl.texImage3D(shape, 0, grey ? gl.R8 : gl.RGBA8, side, side, side, 0, grey ? gl.RED : gl.RGBA, gl.UNSIGNED_BYTE, bytes.subarray(20));
    return made;
  }
  const faces = input.type === 'cubemap' ? (flip ? [0, 1, 3, 2, 4, 5] : [0, 1, 2, 3, 4, 5]) : [0];
  const images = await Promise.all(faces.map(face => picture(face ? url.replace(/\.\w+$/, `_${face}$&`) : url)));
  const made = texture(shape), grey = greyTextures.includes(input.id);
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, flip);
  images.forEach((image, i) => gl.texImage2D(
    faces.length > 1 ? gl.TEXTURE_CUBE_MAP_POSITIVE_X + i : shape, 0, grey ? gl.R8 : gl.RGBA8, grey ? gl.RED : gl.RGBA, gl.UNSIGNED_BYTE, image));
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, false);
  if (input.type === 'texture') input.size = [images[0].width, images[0].height, 1];
  if (input.type === 'cubemap') input.size = [images[0].width, images[0].width, 1];
  return made;
}

function keyboard() {
  const keys = new Uint8Array(256 * 3), made = texture(gl.TEXTURE_2D);
  keys[job.key] = keys[512 + job.key] = 255; // held and toggled
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.R8, 256, 3, 0, gl.RED, gl.UNSIGNED_BYTE, keys);
  return made;
}

// pair returns a buffer's two textures, the one to read first.
function pair(isCube) {
  return [0, 1].map(() => {
    const made = texture(isCube ? gl.TEXTURE_CUBE_MAP : gl.TEXTURE_2D);
    if (!isCube) gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, width, height, 0, gl.RGBA, gl.FLOAT, null);
    for (let i = 0; isCube && i < 6; i++) gl.texImage2D(gl.TEXTURE_CUBE_MAP_POSITIVE_X + i, 0, gl.RGBA16F, 1024, 1024, 0, gl.RGBA, gl.HALF_FLOAT, null);
    return made;
  });
}

function compile(pass, common) {
  const samplers = [0, 1, 2, 3].map(i => {
    const type = pass.inputs.find(input => input.channel === i)?.type;
    return `uniform highp ${{cubemap: 'samplerCube', volume: 'sampler3D'}[type] ?? 'sampler2D'} iChannel${i};`;
  });
  const main = pass.type === 'cubemap' ? `
      uniform mat3 faceBasis;
      void mainCubemap(out vec4 c, in vec2 p, in vec3 from, in vec3 along);
      void main() { mainCubemap(shownColour, gl_FragCoord.xy, vec3(0), normalize(faceBasis * vec3(gl_FragCoord.xy / 512.0 - 1.0, 1))); }` : `
      void mainImage(out vec4 c, in vec2 p);
      void main() { vec4 c = vec4(0); mainImage(c, gl_FragCoord.xy); shownColour = ${pass.type === 'image' ? 'vec4(c.rgb, 1)' : 'c'}; }`;
  const program = gl.createProgram();
  litter.push(() => gl.deleteProgram(program));
  for (const [stage, code] of [
    [gl.VERTEX_SHADER, 'void main() { gl_Position = vec4(gl_VertexID % 2 * 4 - 1, gl_VertexID / 2 * 4 - 1, 0, 1); }'],
    [gl.FRAGMENT_SHADER, `precision highp float; precision highp int; precision highp sampler3D;
      #define HW_PERFORMANCE 0
      uniform vec3 iResolution, iChannelResolution[4]; uniform vec4 iMouse, iDate; uniform int iFrame;
      uniform float iTime, iTimeDelta, iFrameRate, iSampleRate, iChannelTime[4];
      out vec4 shownColour; ${samplers.join(' ')} ${main}\n${common}\n${pass.code}\n`]]) {
    const shader = gl.createShader(stage);
    gl.shaderSource(shader, '#version 300 es\n' + code);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    gl.deleteShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw gl.getShaderInfoLog(shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw gl.getProgramInfoLog(program);
  return program;
}

function bind(input, buffers) {
  const shape = shapeOf(input), {filter, wrap} = input.sampler;
  gl.activeTexture(gl.TEXTURE0 + input.channel);
  gl.bindTexture(shape, input.texture ?? buffers[input.id]?.[0] ?? null);
  if (!input.texture && !buffers[input.id]) return;
  gl.texParameteri(shape, gl.TEXTURE_MAG_FILTER, filter === 'nearest' ? gl.NEAREST : gl.LINEAR);
  gl.texParameteri(shape, gl.TEXTURE_MIN_FILTER, {nearest: gl.NEAREST, mipmap: gl.LINEAR_MIPMAP_LINEAR}[filter] ?? gl.LINEAR);
  for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T, gl.TEXTURE_WRAP_R]) gl.texParameteri(shape, axis, wrap === 'repeat' ? gl.REPEAT : gl.CLAMP_TO_EDGE);
  if (filter === 'mipmap') gl.generateMipmap(shape);
}

// Each face's right, down and forward, as OpenGL lays cube maps out.
const faceBases = [
  [0, 0, -1, 0, -1, 0, 1, 0, 0], [0, 0, 1, 0, -1, 0, -1, 0, 0], [1, 0, 0, 0, 0, 1, 0, 1, 0],
  [1, 0, 0, 0, 0, -1, 0, -1, 0], [1, 0, 0, 0, -1, 0, 0, 0, 1], [-1, 0, 0, 0, -1, 0, 0, 0, -1]];
const framebuffer = gl.createFramebuffer();

function run(pass, buffers, frame) {
  const at = name => gl.getUniformLocation(pass.program, name), sizes = new Float32Array(12);
  const isCube = pass.type === 'cubemap', size = isCube ? [1024, 1024] : [width, height];
  gl.useProgram(pass.program);
  for (let i = 0; i < 4; i++) {
    gl.activeTexture(gl.TEXTURE0 + i);
    for (const shape of [gl.TEXTURE_2D, gl.TEXTURE_CUBE_MAP]) gl.bindTexture(shape, null);
    gl.uniform1i(at('iChannel' + i), i);
  }
  for (const input of pass.inputs) {
    bind(input, buffers);
    sizes.set(input.size ?? {keyboard: [256, 3, 1], volume: [32, 32, 32], cubemap: [1024, 1024, 1]}[input.type] ?? [width, height, 1], 3 * input.channel);
  }
  gl.uniform3f(at('iResolution'), ...size, 1);
  gl.uniform3fv(at('iChannelResolution'), sizes);
  gl.uniform4fv(at('iMouse'), job.mouse);
  gl.uniform4fv(at('iDate'), job.date);
  gl.uniform1i(at('iFrame'), frame);
  for (const [name, value] of Object.entries({iTime: job.times[frame], iTimeDelta: job.delta, iFrameRate: 1 / job.delta, iSampleRate: 44100})) gl.uniform1f(at(name), value);
  gl.viewport(0, 0, ...size);
  const own = pass.type === 'image' ? null : buffers[pass.outputs[0].id];
  gl.bindFramebuffer(gl.FRAMEBUFFER, own && framebuffer);
  if (!own) gl.clear(gl.COLOR_BUFFER_BIT);
  for (let face = 0; face < (isCube ? 6 : 1); face++) {
    if (own) gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, isCube ? gl.TEXTURE_CUBE_MAP_POSITIVE_X + face : gl.TEXTURE_2D, own[1], 0);
    gl.uniformMatrix3fv(at('faceBasis'), false, faceBases[face]);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }
  own?.reverse();
}

async function draw(toy) {
  const common = toy.renderpass.find(pass => pass.type === 'common')?.code ?? '', buffers = {};
  const order = ['4dXGR8', 'XsXGR8', '4sXGR8', 'XdfGR8', '4dX3Rr'], place = pass => pass.type === 'image' ? 9 : order.indexOf(pass.outputs[0].id);
  const passes = toy.renderpass.filter(pass => ['buffer', 'cubemap', 'image'].includes(pass.type)).sort((a, b) => place(a) - place(b));
  for (const pass of passes) {
    pass.program = compile(pass, common);
    if (pass.type !== 'image') buffers[pass.outputs[0].id] = pair(pass.type === 'cubemap');
    for (const input of pass.inputs) {
      if (input.type === 'keyboard') input.texture = keyboard();
      else if (!order.includes(input.id)) input.texture = await load(input);
    }
  }
  job.times.forEach((_, frame) => passes.forEach(pass => run(pass, buffers, frame)));
  const png = canvas.toDataURL().split(',')[1], error = gl.getError();
  if (error) throw 'WebGL error ' + error;
  return png;
}

(async () => {
  console.log('DEVICE', gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL));
  for (const name of job.toys) {
    const toy = await (await fetch(job.folder + name)).json();
    const result = await draw(toy).then(png => 'DREW ' + png, why => 'FAILED ' + String(why).replace(/[\s"]+/g, ' ').slice(0, 200));
    console.log('TOY ' + result + ' END');
    if (gl.isContextLost()) break;
    litter.splice(0).forEach(drop => drop());
  }
  console.log('FINISHED');
})();
