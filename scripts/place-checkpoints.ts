import { writeFileSync } from 'node:fs';
import { formatCheckpoints } from '#server/room/editor/checkpoint-file.ts';
import { layCourse } from '#shared/content/escape/lay-course.ts';

// A change to the course moves everything after it, and leaves the saved checkpoints in the air.
const file = new URL('../shared/src/content/escape/checkpoints.json', import.meta.url);
writeFileSync(file, formatCheckpoints(layCourse().shrines));
