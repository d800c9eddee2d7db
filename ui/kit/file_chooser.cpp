#include "ui/kit/file_chooser.h"

#include "core/base/tr.h"

#include <QDir>
#include <QFileDialog>

namespace workset {
namespace {

QFileDialog* fileDialog(QWidget* parent, const QString& title, const QString& start, const QString& filter,
                        const PathHandler& chosen)
{
    auto* dialog =
        new QFileDialog(parent, title, start, filter.isEmpty() ? filter : filter + ";;" + Tr::tr("All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen);
    return dialog;
}

} // namespace

void chooseFolder(QWidget* parent, const PathHandler& chosen)
{
    QFileDialog* dialog = fileDialog(parent, Tr::tr("Open Folder"), {}, {}, chosen);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    dialog->open();
}

void chooseFile(QWidget* parent, const QString& filter, const QString& startFolder, const PathHandler& chosen)
{
    QFileDialog* dialog = fileDialog(parent, Tr::tr("Open"), startFolder, filter, chosen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void chooseNewFile(QWidget* parent, const QString& filter, const QString& suggestedName, const PathHandler& chosen)
{
    QFileDialog* dialog = fileDialog(parent, Tr::tr("Save"), QDir::home().filePath(suggestedName), filter, chosen);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suggestedName.section(u'.', -1));
    dialog->open();
}

} // namespace workset
