#pragma once

#include "core/capture/import/importer.h"

// One file each.
namespace workset {

extern const Importer claudeCodeImporter;
extern const Importer codexImporter;
extern const Importer geminiCliImporter;
extern const Importer openCodeImporter;
extern const Importer clineImporter;
extern const Importer miniSweAgentImporter;
extern const Importer harImporter;
extern const Importer requestLinesImporter;
extern const Importer requestBodyImporter;

} // namespace workset
