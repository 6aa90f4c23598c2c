light: find*, search*, locat*, format*, runner, runs, summar*, changelog, monitor*, lists, link*
standard: implement*, develop*, review*, writ*, refactor*, translat*, tdd
deep: architect*, design*, plan, planner, debug*, root cause, audit*
