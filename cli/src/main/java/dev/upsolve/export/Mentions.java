package dev.upsolve.export;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The names that code uses and that members declare. A method's name ends in "()". */
final class Mentions extends TreeScanner<@Nullable Void, Set<String>> {
  private Mentions() {}

  static Set<String> in(List<? extends Tree> parts) {
    Set<String> names = new LinkedHashSet<>();
    new Mentions().scan(parts, names);
    return names;
  }

  /** Returns a member's name; nothing for a constructor or an initializer, which always stay. */
  static Optional<String> nameOf(Tree member) {
    if (member instanceof MethodTree method && method.getReturnType() != null) {
      return Optional.of(method.getName() + "()");
    } else if (member instanceof VariableTree field) {
      return Optional.of(field.getName().toString());
    } else if (member instanceof ClassTree type) {
      return Optional.of(type.getSimpleName().toString());
    }
    return Optional.empty();
  }

  static boolean isOverride(Tree member) {
    return member instanceof MethodTree method
        && method.getModifiers().getAnnotations().stream()
            .anyMatch(annotation -> annotation.getAnnotationType().toString().equals("Override"));
  }

  @Override
  public @Nullable Void visitIdentifier(IdentifierTree identifier, Set<String> names) {
    names.add(identifier.getName().toString());
    return null;
  }

  @Override
  public @Nullable Void visitMemberSelect(MemberSelectTree select, Set<String> names) {
    names.add(select.getIdentifier().toString());
    return super.visitMemberSelect(select, names);
  }

  @Override
  public @Nullable Void visitMethodInvocation(MethodInvocationTree call, Set<String> names) {
    if (call.getMethodSelect() instanceof MemberSelectTree select) {
      names.add(select.getIdentifier() + "()");
      scan(select.getExpression(), names);
    } else {
      names.add(call.getMethodSelect() + "()");
    }
    return scan(call.getArguments(), names);
  }

  @Override
  public @Nullable Void visitMemberReference(MemberReferenceTree reference, Set<String> names) {
    names.add(reference.getName() + "()");
    return super.visitMemberReference(reference, names);
  }
}
