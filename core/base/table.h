#pragma once

#include "core/base/units.h"

#include <QList>

#include <iterator>

namespace workset {

/// A growing table whose copies share their rows, so a worker can hand a snapshot to another thread after every
/// change. Copying is constant time; a later change copies one chunk.
template <class Row, class RowId>
class Table {
public:
    class Iterator {
    public:
        using value_type = Row;
        using difference_type = std::ptrdiff_t;

        const Row& operator*() const { return (*table)[RowId{index}]; }
        Iterator& operator++()
        {
            ++index;
            return *this;
        }
        Iterator operator++(int) { return {table, index++}; }
        bool operator==(const Iterator&) const = default;

        const Table* table = nullptr;
        qint32 index = 0;
    };

    qint32 size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    bool contains(RowId id) const { return id.value >= 0 && id.value < m_size; }
    RowId lastId() const { return {m_size - 1}; }
    RowId nextId() const { return {m_size}; }
    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, m_size}; }

    const Row& operator[](RowId id) const { return m_chunks.at(id.value / chunkSize).at(id.value % chunkSize); }
    Row& edit(RowId id) { return m_chunks[id.value / chunkSize][id.value % chunkSize]; }

    RowId append(Row row)
    {
        if (m_size % chunkSize == 0)
            m_chunks.emplaceBack();
        m_chunks.last().append(std::move(row));
        return {m_size++};
    }

    /// The rows that were added or edited since `earlier` was copied from this table.
    QList<RowId> changedSince(const Table& earlier) const
    {
        QList<RowId> changed;
        for (qint32 chunk = 0; chunk < m_chunks.size(); ++chunk) {
            if (chunk < earlier.m_chunks.size() && m_chunks[chunk].constData() == earlier.m_chunks[chunk].constData())
                continue;
            for (RowId id{chunk * chunkSize}; id.value < std::min(m_size, (chunk + 1) * chunkSize); ++id.value) {
                if (!earlier.contains(id) || !((*this)[id] == earlier[id]))
                    changed.append(id);
            }
        }
        return changed;
    }

private:
    static constexpr qint32 chunkSize = 64;

    QList<QList<Row>> m_chunks;
    qint32 m_size = 0;
};

} // namespace workset
