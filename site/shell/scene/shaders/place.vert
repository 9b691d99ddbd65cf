in float solid;
flat out int row;
flat out int boxes;
// The box whose faces are being closed, and all the boxes that cut the same solids.
uniform int closing;
uniform int closingBoxes;
out vec3 point;
out vec3 facing;

void main() {
  row = int(solid + 0.5);
  point = (modelMatrix * vec4(position, 1.0)).xyz + tabled(row, OFFSET).xyz;
  facing = mat3(modelMatrix) * normal;
  gl_Position = projectionMatrix * viewMatrix * vec4(point, 1.0);
#ifdef CAP
  boxes = closingBoxes & ~(1 << closing);
#else
  boxes = int(tabled(row, OFFSET).w);
#endif
}
