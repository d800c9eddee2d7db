#pragma once

#include <QString>

// Text for a spreadsheet's cell. What could be taken for a formula gets an apostrophe in front.
namespace workset {

/// Quoted where need be.
QString csvField(QString text);
/// For a row that is copied with tabs between its cells. Signed numbers stay as they are.
QString tabbedField(QString text);

} // namespace workset
