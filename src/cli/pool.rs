//! Work on all cores, with results in order and in bounded memory.

use std::any::Any;
use std::sync::Mutex;
use std::sync::mpsc::sync_channel;
use std::thread;

use anyhow::Result;

const STACK_SIZE: usize = 512 << 10;
/// How many results each thread may run ahead of the one that is being waited for.
const LEAD: usize = 4;

type AnyResult = Box<dyn Any + Send>;
type AnyJob<'a> = Box<dyn FnOnce() -> AnyResult + 'a>;

/// Calls `finish` with `work`'s result for each job, in the jobs' order. It stops at the first error.
pub fn run<J, R: Send + 'static>(
    threads: usize,
    jobs: impl Iterator<Item = J> + Send,
    work: impl Fn(J) -> R + Sync,
    mut finish: impl FnMut(R) -> Result<()>,
) -> Result<()> {
    if threads == 1 {
        return jobs.map(work).try_for_each(finish);
    }
    let work = &work;
    let mut jobs = jobs.map(|job| Box::new(move || Box::new(work(job)) as AnyResult) as AnyJob);
    run_on_threads(threads, &mut jobs, &mut |result| finish(*result.downcast().expect("`work` made it")))
}

/// It knows no types, so it is compiled once and not for each command.
fn run_on_threads(
    threads: usize,
    jobs: &mut (dyn Iterator<Item = AnyJob> + Send),
    finish: &mut dyn FnMut(AnyResult) -> Result<()>,
) -> Result<()> {
    // Whoever takes a job first queues a slot for its result, so the queue has the jobs' order.
    let (queue, slots) = sync_channel(threads * LEAD);
    let jobs = Mutex::new(jobs);
    thread::scope(|scope| {
        for _ in 0..threads {
            let queue = queue.clone();
            let jobs = &jobs;
            let take = move || {
                // The lock is held until the slot is queued.
                let mut jobs = jobs.lock().ok()?;
                let job = jobs.next()?;
                let (result, slot) = sync_channel(1);
                queue.send(slot).ok()?;
                Some((job, result))
            };
            let worker = move || {
                while let Some((job, result)) = take() {
                    if result.send(job()).is_err() {
                        break;
                    }
                }
            };
            thread::Builder::new().stack_size(STACK_SIZE).spawn_scoped(scope, worker)?;
        }
        drop(queue);
        slots.into_iter().map_while(|slot| slot.recv().ok()).try_for_each(finish)
    })
}
