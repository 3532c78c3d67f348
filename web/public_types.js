// Writes the types of the public API, whose description comes on standard input, to the named file.
import { writeFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import openapiTS, { astToString } from "openapi-typescript";

const HEADER = "// Generated from the public API's description by `make proto`. Do not edit.\n";
const types = await openapiTS(await json(process.stdin), { rootTypes: true, rootTypesNoSchemaPrefix: true });
writeFileSync(process.argv[2], HEADER + astToString(types));
