#include "core/capture/import/formats.h"

namespace workset {

const Importer miniSweAgentImporter{[](const FileHead&) { return false; }, nullptr};

} // namespace workset
