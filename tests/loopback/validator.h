#pragma once

#include "core/wire/api.h"

namespace workset::testing {

/// Each rule of the API that this request body breaks; empty for a valid one. It is as strict as the strictest server
/// of that API, and shares no code with the encoders, not even the JSON library.
QStringList requestProblems(Api api, const QByteArray& body);

} // namespace workset::testing
