#pragma once

namespace workset {

/// From now on, an Enter that belongs to an input method's composition reaches no field, default button or shortcut
/// anywhere in the application. A second call does nothing.
void guardComposition();

} // namespace workset
