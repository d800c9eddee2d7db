// The part of Controller that changes a run by hand: edits, forks, bookmarks and visits to files.
#include "core/base/tr.h"
#include "core/models/human/hand_command.h"
#include "ui/state/controller.h"

namespace workset {

bool Controller::canEdit(BlockId block, BlockEdit edit) const
{
    return isEditable() && block && workset::canEdit(m_selection.trace(), m_selection.run().history, block, edit);
}

void Controller::edit(BlockId block, BlockEdit edit)
{
    m_runner.change(
        [edit, target = editTarget(m_selection.trace(), m_selection.run().history, block)](Session& session) {
            const Seat& seat = session.setup().seat;
            return editBlock(session.journal(), target, edit, session.journal().meterFor(seat.name, seat.profile));
        });
}

void Controller::addFile(const FileSpan& span)
{
    m_runner.change([=](Session& session) { return workset::addFile(session.journal(), session.workspace(), span); });
}

void Controller::addText(const QString& text)
{
    m_runner.change([=](Session& session) { return workset::addText(session.journal(), text); });
}

void Controller::forkAt(CallId call)
{
    emit moved();
    m_runner.change([=](Session& session) -> Result<> {
        if (!session.journal().trace().calls.contains(call))
            return Error{Tr::tr("Select a call that has been made, and fork there.")};
        session.journal().forkAt(call);
        return {};
    });
}

void Controller::setBookmark(const Bookmark& bookmark)
{
    m_runner.change([=](Session& session) {
        session.journal().recorder().set(bookmark);
        return Result<>();
    });
}

void Controller::visit(const FileSpan& place)
{
    m_selection.openPlace(place);
    suggestReading(place);
}

void Controller::suggestReading(const FileSpan& place)
{
    if (m_choices.byHand)
        emit commandSuggested(readCommandFor(place, m_setup.strategy.tools.offered));
}

} // namespace workset
