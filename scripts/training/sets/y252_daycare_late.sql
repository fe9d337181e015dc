-- today: 1998-06-20
-- weight: 3
CREATE TABLE daycare_fines AS SELECT * FROM rdataset('openintro/daycare_fines');
--? How many late pickups did we have in total?
SELECT sum(late_pickups) FROM daycare_fines
--? late pickups by center
SELECT sum(late_pickups) FROM daycare_fines GROUP BY center
--? How many centers are in the test group?
SELECT count(DISTINCT center) FROM daycare_fines WHERE "group"='test'
--? Late pickups in week 12
SELECT sum(late_pickups) FROM daycare_fines WHERE week=12
--? average weekly late pickups at center 3
SELECT avg(late_pickups) FROM daycare_fines WHERE center=3
--? How many children are at center 1?
SELECT DISTINCT children FROM daycare_fines WHERE center=1
--? total late pickups in the control group before the fine
SELECT sum(late_pickups) FROM daycare_fines WHERE "group"='control' AND study_period_3='before fine'
--? How many kids do we look after?
SELECT sum(children) FROM daycare_fines WHERE week=20
--? where are parents the most tardy?
/*first*/ SELECT center FROM daycare_fines GROUP BY 1 ORDER BY sum(late_pickups) DESC
/*first*/ SELECT center FROM daycare_fines GROUP BY 1 ORDER BY sum(late_pickups)/sum(children) DESC
--? How many nurseries do we run?
SELECT count(DISTINCT center) FROM daycare_fines
--? which site is our smallest
/*first*/ SELECT center FROM daycare_fines GROUP BY 1 ORDER BY avg(children)
--? How often were staff kept waiting once the penalty was dropped?
SELECT sum(late_pickups) FROM daycare_fines WHERE study_period_3='after fine'
SELECT sum(late_pickups) FROM daycare_fines WHERE study_period_3='after fine' AND "group"='test'
SELECT avg(late_pickups) FROM daycare_fines WHERE study_period_3='after fine'
SELECT avg(late_pickups) FROM daycare_fines WHERE study_period_3='after fine' AND "group"='test'
--? What share of late pickups came from the test group?
/*among*/ SELECT sum(late_pickups) FILTER ("group"='test')/sum(late_pickups) FROM daycare_fines
--? late pickups per child by center
SELECT sum(late_pickups)/sum(children) FROM daycare_fines GROUP BY center
SELECT sum(late_pickups)/max(children) FROM daycare_fines GROUP BY center
--? What percent of all late pickups were at center 5?
/*among*/ SELECT sum(late_pickups) FILTER (center=5)/sum(late_pickups) FROM daycare_fines
--? weekly trend in late pickups
SELECT sum(late_pickups) FROM daycare_fines GROUP BY week
SELECT avg(late_pickups) FROM daycare_fines GROUP BY week
--? Average late pickups, test vs control
/*among*/ SELECT avg(late_pickups) FROM daycare_fines GROUP BY "group"
--? Were average late pickups higher with the fine than before it?
/*among*/ SELECT avg(late_pickups) FROM daycare_fines WHERE study_period_3<>'after fine' GROUP BY study_period_3
/*among*/ SELECT avg(late_pickups) FROM daycare_fines WHERE study_period_3<>'after fine' AND "group"='test' GROUP BY study_period_3
--? Which week had the most late pickups?
/*first*/ SELECT week FROM daycare_fines GROUP BY 1 ORDER BY sum(late_pickups) DESC
--? 2 centers with the fewest late pickups
SELECT center FROM daycare_fines GROUP BY 1 ORDER BY sum(late_pickups) LIMIT 2
--? Late pickups in week 12 >> and week 13?
SELECT sum(late_pickups) FROM daycare_fines WHERE week=13
--? late pickups by center >> only the control group
SELECT sum(late_pickups) FROM daycare_fines WHERE "group"='control' GROUP BY center
--? How many late pickups did we have in total? >> just weeks 1 to 4
SELECT sum(late_pickups) FROM daycare_fines WHERE week<=4
--? How much money did we collect in fines?
--? how many minutes late are parents on average
