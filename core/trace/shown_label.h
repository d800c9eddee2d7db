#pragma once

#include <QString>

namespace workset {

/// A block's label in the thread's language. Labels are stored in English, because pointers quote them to the model.
QString shownLabel(const QString& label);
/// A code that stands in a table or a sentence, such as "turn_limit", in the thread's language.
QString shownKey(const QString& key);

} // namespace workset
