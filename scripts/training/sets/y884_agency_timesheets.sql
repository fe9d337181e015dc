-- today: 2025-04-02
-- weight: 3
CREATE TABLE people AS FROM (VALUES (1,'Ada Wolfe','Design'),(2,'Joel Park','Design'),(3,'Rina Das','Engineering'),(4,'Hugo Lenz','Engineering'),(5,'Cleo Marsh','Strategy'),(6,'Finn Boyd','Engineering')) t(person_no,full_name,team);
CREATE TABLE time_entries AS SELECT DATE '2024-01-01'+(i*456//2400)::INT AS "spent_date", num(i,'1n10_agency_timesheets',1,6) AS "person_no", pick(i,'2p10_agency_timesheets',['Norvik', 'Bluepeak', 'Halden', 'Oakline', 'Zenta']) AS "client", pick(i,'3p10_agency_timesheets',['Production', 'Meetings', 'Research', 'Revisions']) AS "task", num(i,'4n10_agency_timesheets',2,32)/4 AS "hours", pick(i,'5p10_agency_timesheets',['Yes', 'Yes', 'Yes', 'No']) AS "is_billable", if("is_billable"='Yes',100+person_no*10,0) AS "billable_rate", "hours"*billable_rate AS "billable_amount", "hours"*(40+person_no*4) AS "cost_amount", if("is_billable"='Yes' AND rnd(i,'9r10_agency_timesheets')<.85,'Yes','No') AS "is_invoiced" FROM range(2400) t(i);
--? Hours logged last month
SELECT sum("hours") FROM time_entries LEFT JOIN people USING(person_no) WHERE date_trunc('month',"spent_date")='2025-03-01'
--? hours by client
SELECT sum("hours") FROM time_entries LEFT JOIN people USING(person_no) GROUP BY "client"
--? Billable amount this year
SELECT sum("billable_amount") FROM time_entries LEFT JOIN people USING(person_no) WHERE year("spent_date")=2025
--? Rina's hours in 2024
SELECT sum("hours") FROM time_entries LEFT JOIN people USING(person_no) WHERE full_name='Rina Das' AND year("spent_date")=2024
--? cost by team
SELECT sum("cost_amount") FROM time_entries LEFT JOIN people USING(person_no) GROUP BY team
--? time in meetings this year
SELECT sum("hours") FROM time_entries LEFT JOIN people USING(person_no) WHERE "task"='Meetings' AND year("spent_date")=2025
--? non billable hours last month
SELECT sum("hours") FROM time_entries LEFT JOIN people USING(person_no) WHERE "is_billable"='No' AND date_trunc('month',"spent_date")='2025-03-01'
--? average hours per entry
SELECT avg("hours") FROM time_entries LEFT JOIN people USING(person_no)
--? What did staff time cost us last year?
SELECT sum("cost_amount") FROM time_entries LEFT JOIN people USING(person_no) WHERE year("spent_date")=2024
--? How much money have we yet to bill?
SELECT sum("billable_amount") FROM time_entries LEFT JOIN people USING(person_no) WHERE "is_invoiced"='No'
--? Who worked hardest last month?
/*first*/ SELECT full_name FROM time_entries LEFT JOIN people USING(person_no) WHERE date_trunc('month',"spent_date")='2025-03-01' GROUP BY full_name ORDER BY sum("hours") DESC
--? Which account earns us most?
/*first*/ SELECT "client" FROM time_entries LEFT JOIN people USING(person_no) GROUP BY "client" ORDER BY sum("billable_amount") DESC
--? What percent of hours are billable?
/*among*/ SELECT sum("hours"*("is_billable"='Yes')::INT)/sum("hours") FROM time_entries LEFT JOIN people USING(person_no)
--? Norvik's share of billable amount
/*among*/ SELECT sum("billable_amount"*("client"='Norvik')::INT)/sum("billable_amount") FROM time_entries LEFT JOIN people USING(person_no)
--? cost per hour
/*among*/ SELECT sum("cost_amount")/sum("hours") FROM time_entries LEFT JOIN people USING(person_no)
--? hours by month in 2024
SELECT sum("hours") FROM time_entries LEFT JOIN people USING(person_no) WHERE year("spent_date")=2024 GROUP BY date_trunc('month',"spent_date")
--? design vs engineering hours
/*among*/ SELECT sum("hours") FROM time_entries LEFT JOIN people USING(person_no) WHERE team!='Strategy' GROUP BY team
--? Did we log more hours in March 2025 than February 2025?
/*among*/ SELECT sum("hours") FROM time_entries LEFT JOIN people USING(person_no) WHERE year("spent_date")=2025 AND month("spent_date")=2 OR year("spent_date")=2025 AND month("spent_date")=3 GROUP BY date_trunc('month',"spent_date")
--? top 3 people by billable amount
SELECT full_name FROM time_entries LEFT JOIN people USING(person_no) GROUP BY full_name ORDER BY sum("billable_amount") DESC LIMIT 3
--? Which task takes the fewest hours in total?
/*first*/ SELECT "task" FROM time_entries LEFT JOIN people USING(person_no) GROUP BY "task" ORDER BY sum("hours") ASC
--? Hours logged last month >> per person
SELECT sum("hours") FROM time_entries LEFT JOIN people USING(person_no) WHERE date_trunc('month',"spent_date")='2025-03-01' GROUP BY full_name
--? Billable amount this year >> for Halden
SELECT sum("billable_amount") FROM time_entries LEFT JOIN people USING(person_no) WHERE year("spent_date")=2025 AND "client"='Halden'
--? Rina's hours in 2024 >> what about Joel?
SELECT sum("hours") FROM time_entries LEFT JOIN people USING(person_no) WHERE full_name='Joel Park' AND year("spent_date")=2024
--? How many sick days were taken?
--? Which client is over budget?
