//! One thread's work: a puzzle, or a linked group.

use std::time::{Duration, Instant};

use itertools::izip;

use super::finding::{self, Finding};
use super::matching::Shortage;
use super::model::{Halt, Member, Model};
use super::proof::{Plan, Proof, Status, marked};
use super::{chains, explain, pool, stated, typos};
use crate::base::diagnostic::Diagnostic;
use crate::puzzle::solver::Deadline;
use crate::round::{Group, Link, Puzzle, Round};

pub(super) enum Task<'a> {
    /// A puzzle that the solver is not asked about.
    Trust(usize, &'a Puzzle),
    Chains(Member<'a>),
    Solve(Unit<'a>),
}

/// A puzzle on its own, or a linked group.
pub(super) struct Unit<'a> {
    pub group: Option<&'a Group>,
    /// The puzzles to prove, in manifest order.
    pub members: Vec<Member<'a>>,
    /// The group's void and unproven puzzles.
    pub bystanders: Vec<Member<'a>>,
    /// For each of `members`, whether the plan asks about it.
    asked: Vec<bool>,
}

pub(super) struct Report {
    /// Each with its puzzle's index in the round.
    pub proofs: Vec<(usize, Proof)>,
    pub faults: Vec<Diagnostic>,
}

/// The findings for a unit's members. Without a solution, a pool says who is short of entries.
type Solved = Result<Vec<Finding>, Option<Shortage>>;

impl<'a> Task<'a> {
    /// In the order of their first puzzles.
    pub fn all(round: &'a Round, plan: &Plan) -> Vec<Task<'a>> {
        let (skipped, only) = (marked(round, plan.skip), marked(round, plan.only));
        let is_asked = |index: usize| !skipped[index] && (plan.only.is_empty() || only[index]);
        let links = round.links();
        let mut taken = vec![false; round.puzzles.len()];
        let mut tasks = Vec::new();
        for (index, puzzle) in round.puzzles.iter().enumerate() {
            if taken[index] || !is_asked(index) {
                continue;
            }
            tasks.push(match Member::new(index, puzzle).filter(|_| !puzzle.unproven) {
                None => Task::Trust(index, puzzle),
                Some(member) if puzzle.chain_grid().is_some() => Task::Chains(member),
                Some(_) => {
                    let group = links[index].map(|(group, _)| group);
                    let mut indexes = group.map_or(vec![index], |group| group.puzzles.clone());
                    indexes.sort_unstable();
                    let (members, bystanders): (Vec<_>, _) = indexes
                        .into_iter()
                        .filter_map(|index| Member::new(index, &round.puzzles[index]))
                        .partition(|member| !skipped[member.index] && !member.puzzle.unproven);
                    members.iter().for_each(|member| taken[member.index] = true);
                    let asked = members.iter().map(|member| is_asked(member.index)).collect();
                    Task::Solve(Unit { group, members, bystanders, asked })
                }
            });
        }
        tasks
    }

    pub fn run(&self, Plan { timeout, deadline, .. }: &Plan) -> Report {
        let (mut faults, limit) = (Vec::new(), (deadline.within(*timeout), *timeout));
        let proofs = match self {
            Task::Trust(index, puzzle) => {
                vec![(*index, stated::trust(*index, puzzle, &mut faults))]
            }
            Task::Chains(member) => {
                vec![(member.index, prove_chains(member, limit, &mut faults))]
            }
            Task::Solve(unit) => unit.prove(limit, &mut faults),
        };
        Report { proofs, faults }
    }
}

fn prove_chains(
    member: &Member,
    (deadline, timeout): (Deadline, Duration),
    faults: &mut Vec<Diagnostic>,
) -> Proof {
    let started = Instant::now();
    let best = chains::prove_best(member, deadline);
    let time = started.elapsed();
    let proof = match best {
        Ok(proof) => stated::compare_claim(member.puzzle, proof, faults),
        Err(halt) => {
            faults.push(explain::undecided(None, member, &halt, deadline, timeout));
            Proof::bare(Status::Undecided)
        }
    };
    Proof { time, ..proof }
}

impl<'a> Unit<'a> {
    pub fn link(&self) -> Option<&'a Link> {
        self.group?.link.as_ref()
    }

    fn prove(
        &self,
        (deadline, timeout): (Deadline, Duration),
        faults: &mut Vec<Diagnostic>,
    ) -> Vec<(usize, Proof)> {
        let started = Instant::now();
        let solved = self.solve(deadline);
        let time = started.elapsed();
        let mut fail = |status, fault| {
            faults.push(fault);
            vec![Proof::bare(status); self.members.len()]
        };
        let proofs = match solved {
            Err(halt) => {
                let fault =
                    explain::undecided(self.group, &self.members[0], &halt, deadline, timeout);
                fail(Status::Undecided, fault)
            }
            Ok(Err(shortage)) => fail(Status::None, typos::no_solution(self, shortage, deadline)),
            Ok(Ok(findings)) => {
                let each = findings.into_iter().enumerate();
                each.map(|(at, finding)| self.conclude(at, finding, faults)).collect()
            }
        };
        let asked = izip!(&self.members, proofs, &self.asked).filter(|&(.., &asked)| asked);
        asked.map(|(member, proof, _)| (member.index, Proof { time, ..proof })).collect()
    }

    /// A void or unproven puzzle may be faulty, so its group is first tried without it. It is
    /// brought in only if the others need its clues, and only if they agree with them.
    fn solve(&self, deadline: Deadline) -> Result<Solved, Halt> {
        let alone = self.solve_among(self.members.clone(), deadline)?;
        let is_open = |finding: &Finding| finding.solutions.len() > 1 || finding.entries.len() > 1;
        if self.bystanders.is_empty() || !alone.iter().flatten().any(is_open) {
            return Ok(alone);
        }
        let mut everyone = self.members.clone();
        everyone.extend(self.bystanders.iter().map(|other| {
            let trusted = other.grid.solution.as_ref().filter(|_| other.puzzle.unproven);
            Member { trusted, ..*other }
        }));
        everyone.sort_unstable_by_key(|member| member.index);
        Ok(self.solve_among(everyone, deadline)?.or(alone))
    }

    fn solve_among(&self, members: Vec<Member>, deadline: Deadline) -> Result<Solved, Halt> {
        let position = |of: &Member| members.partition_point(|other| other.index < of.index);
        let wanted: Vec<_> = self.members.iter().map(position).collect();
        Ok(match (self.group, self.link()) {
            (Some(group), Some(Link::Pool(pool))) => {
                pool::search(group, pool, &members, &wanted, deadline)?.map_err(Some)
            }
            (_, link) => finding::search(&Model { members, link, deadline }, &wanted)?.ok_or(None),
        })
    }

    fn conclude(&self, position: usize, finding: Finding, faults: &mut Vec<Diagnostic>) -> Proof {
        let member = &self.members[position];
        let names: Vec<&str> = match self.link() {
            Some(Link::Pool(pool)) => finding.entries.iter().map(|&at| &*pool.names[at]).collect(),
            _ => Vec::new(),
        };
        // The group as a whole must have one solution, so this counts even if nobody asked.
        if finding.solutions.len() > 1 {
            faults.push(explain::ambiguous(self, member, &finding, &names));
            let Finding { solutions, key_affected, .. } = finding;
            return Proof { solutions, key_affected, ..Proof::bare(Status::Multiple) };
        }
        let mut proof = Proof { solutions: finding.solutions, ..Proof::bare(Status::Unique) };
        if names.iter().all(|name| *name == names[0]) {
            proof.key.assigned = names.first().map(|&name| name.to_owned());
        }
        let disagreements = stated::disagreements(member, &proof.solutions[0]);
        if disagreements.is_empty() {
            proof.key.parts = stated::read_key(member, &proof.solutions[0]);
            proof.key.from_grid = true;
            proof.key.solution = Some(proof.solutions[0].clone());
        } else if self.asked[position] {
            proof.status = Status::Mismatch;
            faults.extend(disagreements);
        }
        proof
    }
}
