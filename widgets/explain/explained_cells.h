#pragma once

#include "engine/explain/chain.h"
#include "widgets/drawing/excerpt.h"
#include "widgets/drawing/scene.h"
#include "widgets/pages/view_page.h"

namespace tensorscope {

/// A result beside what it came from, lit around one cell: all that the Explain view draws.
/// Its parts are numbered as the chain's stages are.
class ExplainedCells {
public:
    /// With `wholeChain` it goes back to the sources, and else only to the operands.
    ExplainedCells(const Subject& subject, const Producer& producer, bool wholeChain, Context& context);

    Shape shapeOf(int part) const { return parts_[part].excerpt.window.shape; }
    void focusOn(const Spot& spot, Context& context);

    Scene draw(double width) const;
    QList<Paragraph> caption() const;

private:
    struct Part {
        QString name;
        /// As it is drawn: with its ghosts, if it is broadcast.
        View cells;
        Shape ownShape;
        AxisLabels axes;
        Excerpt excerpt = {Window::fitting(cells.shape())};
        std::vector<Light> lights = {};

        /// The position of the real cell behind one that is drawn.
        Index ownPosition(const Shape& coordinates) const;
        bool isGhost(const Shape& coordinates) const;
    };

    const Explanation& explanation() const { return *chain_->stages().front().explanation; }
    void stretchOperands();
    void addOtherFactors(const Subject& subject, const Producer& producer);
    void show(Part& part, const std::optional<Shape>& cell, Context& context);
    void lightSources(const Shape& cell, Context& context);
    void lightResults(const Spot& source, Context& context);
    Scene drawPart(std::size_t number, const QString& sign, double width) const;

    std::shared_ptr<const Chain> chain_;
    bool isWholeChain_;
    std::vector<Part> parts_;
    /// The parts from left to right, each with the sign before it.
    std::vector<std::pair<QString, std::size_t>> arrangement_;
    QString code_;
    QString formula_;
    QStringList remarks_;
};

} // namespace tensorscope
