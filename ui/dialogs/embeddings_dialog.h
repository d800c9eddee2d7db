#pragma once

#include "ui/state/controller.h"

namespace workset {

/// Sets or removes the embeddings endpoint, for this window and for later runs.
void showEmbeddingSettings(QWidget* parent, Controller& controller);

} // namespace workset
