"""Judges have a Python before 3.14, in which `a: List[int]` fails unless List was imported."""

import ast


def evaluated(annotations):
    """Gives a statement for each. That of `*rest: *Types` cannot stand alone."""
    plain = [each for each in annotations if each and not isinstance(each, ast.Starred)]
    return [ast.copy_location(ast.Expr(each), each) for each in plain]


class EagerAnnotations(ast.NodeTransformer):
    def __init__(self):
        self.in_function = False

    def visit_inside(self, node, in_function):
        outer, self.in_function = self.in_function, in_function
        self.generic_visit(node)
        self.in_function = outer
        return node

    def visit_ClassDef(self, node):
        return self.visit_inside(node, in_function=False)

    def visit_FunctionDef(self, node):
        parameters = [each for each in ast.walk(node.args) if isinstance(each, ast.arg)]
        annotations = [each.annotation for each in parameters] + [node.returns]
        before = [] if node.type_params else evaluated(annotations)
        return [*before, self.visit_inside(node, in_function=True)]

    def visit_AnnAssign(self, node):
        return node if self.in_function else [node, *evaluated([node.annotation])]
