-- today: 2025-01-08
CREATE TABLE leavers AS SELECT 10000+i*3 AS "Emp No.", pick(i,'d',['Warehouse','Customer Care','Sales','IT','Marketing','Finance']) AS Dept, pick(i,'o',['Leeds','Bristol','London','Glasgow']) AS Office, pick(i,'g',['Associate','Senior','Lead','Manager']) AS Grade, pick(i||Dept,'m',['Helen Ward','Sanjay Rao','Claire Dunn','Mike Addo','Ewa Kowal','Rob Finch']) AS "Line Manager", DATE '2022-01-03'+num(i,'l',0,1090)::INT AS "Last Day", "Last Day"-num(i,'n',7,90)::INT AS "Notice Given", "Notice Given"-(30+floor(rnd(i,'s')**2*2900))::INT AS "Start Date", round(("Last Day"-"Start Date")/365.25,1) AS "Service (yrs)", CASE WHEN rnd(i,'v')<0.78 THEN 'Voluntary' ELSE 'Involuntary' END AS "Leaver Type", CASE WHEN "Leaver Type"='Voluntary' THEN pick(i,'r',['Better pay','Career growth','Workload','Relocation','Retirement']) ELSE pick(i,'r',['Performance','Redundancy','Misconduct']) END AS "Primary Reason", num(i,'sa',230,420)*100+list_position(['Associate','Senior','Lead','Manager'],Grade)*7000-7000 AS "Final Salary (£)", CASE WHEN "Primary Reason"='Redundancy' THEN round("Final Salary (£)"/52*(4+2*"Service (yrs)")) ELSE 0 END AS "Severance (£)", CASE WHEN "Leaver Type"='Voluntary' AND rnd(i,'rg')<0.42 THEN 'Yes' ELSE 'No' END AS Regretted, CASE WHEN rnd(i,'x')<0.72 THEN 'Yes' ELSE 'No' END AS "Interview Completed", CASE WHEN "Interview Completed"='Yes' THEN num(i,'mr',1,5) END AS "Manager Rating (1-5)", "Manager Rating (1-5)"+num(i,'rc',0,5) AS "Would Recommend (0-10)" FROM range(1,461) t(i);
--? how many people left in 2024
SELECT count(*) FROM leavers WHERE year("Last Day")=2024
--? main reason people leave
/*first*/ SELECT "Primary Reason" FROM leavers GROUP BY 1 ORDER BY count(*) DESC
--? leavers by department
SELECT count(*) FROM leavers GROUP BY Dept
--? total severance paid
SELECT sum("Severance (£)") FROM leavers
--? average tenure of leavers
SELECT avg("Service (yrs)") FROM leavers
--? which manager lost the most people
/*first*/ SELECT "Line Manager" FROM leavers GROUP BY 1 ORDER BY count(*) DESC
--? regretted exits in sales
SELECT count(*) FROM leavers WHERE Regretted='Yes' AND Dept='Sales'
--? why did employee 10300 leave
SELECT "Primary Reason" FROM leavers WHERE "Emp No."=10300
--? Sanjay Rao's average manager rating
SELECT avg("Manager Rating (1-5)") FROM leavers WHERE "Line Manager"='Sanjay Rao'
--? avg final salary by grade
SELECT avg("Final Salary (£)") FROM leavers GROUP BY Grade
--? redundancies in Leeds
SELECT count(*) FROM leavers WHERE "Primary Reason"='Redundancy' AND Office='Leeds'
--? highest severance payout
/*among*/ SELECT max("Severance (£)") FROM leavers
--? How many leavers skipped the exit interview?
SELECT count(*) FROM leavers WHERE "Interview Completed"='No'
--? office with the lowest recommend score
/*first*/ SELECT Office FROM leavers GROUP BY 1 ORDER BY avg("Would Recommend (0-10)")
--? voluntary vs involuntary
/*among*/ SELECT count(*) FROM leavers GROUP BY "Leaver Type"
--? exit interview completion rate by office
SELECT avg(("Interview Completed"='Yes')::INT) FROM leavers GROUP BY Office
--? what share of voluntary leavers went for better pay
/*among*/ SELECT avg(("Primary Reason"='Better pay')::INT) FROM leavers WHERE "Leaver Type"='Voluntary'
--? exits per year
SELECT count(*) FROM leavers GROUP BY year("Last Day")
--? change in warehouse leavers 2023 to 2024
/*among*/ SELECT count(*) FROM leavers WHERE Dept='Warehouse' AND year("Last Day")>2022 GROUP BY year("Last Day")
/*among*/ SELECT count(*) FILTER(year("Last Day")=2024)-count(*) FILTER(year("Last Day")=2023) FROM leavers WHERE Dept='Warehouse'
/*among*/ SELECT count(*) FILTER(year("Last Day")=2024)/count(*) FILTER(year("Last Day")=2023)-1 FROM leavers WHERE Dept='Warehouse'
--? which dept has the highest proportion of regretted exits
/*first*/ SELECT Dept FROM leavers GROUP BY 1 ORDER BY avg((Regretted='Yes')::INT) DESC
--? average notice period in days
SELECT avg("Last Day"-"Notice Given") FROM leavers
--? how many left within their first year
SELECT count(*) FROM leavers WHERE "Service (yrs)"<1
SELECT count(*) FROM leavers WHERE "Service (yrs)"<=1
SELECT count(*) FROM leavers WHERE "Last Day"-"Start Date"<=365
--? does manager rating correlate with would recommend
/*among*/ SELECT corr("Manager Rating (1-5)","Would Recommend (0-10)") FROM leavers
--? how many gave notice on a monday
SELECT count(*) FROM leavers WHERE isodow("Notice Given")=1
SELECT count(*) FROM leavers WHERE isodow("Notice Given")=1 AND "Leaver Type"='Voluntary'
--? how many people left in 2024 >> by reason
SELECT count(*) FROM leavers WHERE year("Last Day")=2024 GROUP BY "Primary Reason"
--? total severance paid >> in 2023
SELECT sum("Severance (£)") FROM leavers WHERE year("Last Day")=2023
--? regretted exits in sales >> what about IT
SELECT count(*) FROM leavers WHERE Regretted='Yes' AND Dept='IT'
--? current headcount by department
--? leavers by gender
--? which companies did people leave for
