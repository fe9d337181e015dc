-- today: 2025-05-12
-- weight: 3
CREATE TABLE survey_responses AS SELECT 'R'||(1000+i) AS "Response ID", CASE WHEN i<520 THEN 2024 ELSE 2025 END AS "Survey Year", make_date("Survey Year",4,num(i,'d',1,30)::INT) AS "Submitted On", pick(i,'dp',['Operations','Sales','Engineering','Customer Care','Finance','Marketing']) AS "Department", pick(i,'o',['Leeds','Bristol','Glasgow','Cardiff']) AS "Office", pick(i,'t',['1-3 years','Under 1 year','4-9 years','10+ years']) AS "Length of Service", pick(i,'w',['Hybrid','On site','Remote']) AS "Work Pattern", CASE WHEN rnd(i,'m')<0.17 THEN 'Yes' ELSE 'No' END AS "Line Manager", least(5,num(i,'s',1,5)+(rnd(i,'s2')<rnd("Department",'z'))::INT) AS "Job Satisfaction (1-5)", num(i,'p',1,5) AS "Pay Fairness (1-5)", num(i,'ms',2,5) AS "Manager Support (1-5)", num(i,'wl',1,5) AS "Work-Life Balance (1-5)", least(10,"Job Satisfaction (1-5)"+num(i,'n',1,6)) AS "Would Recommend (0-10)", CASE WHEN rnd(i,'l')<0.42-0.06*"Job Satisfaction (1-5)" THEN 'Yes' ELSE 'No' END AS "Intends to Leave", CASE WHEN "Work Pattern"<>'Remote' THEN num(i,'c',8,80) END AS "Commute (mins)", num(i,'h',32,52) AS "Weekly Hours", CASE WHEN rnd(i,'cm')<0.3 THEN pick(i,'cc',['Too many meetings','Great team','Need better laptops','More training please','Parking is a problem']) END AS "Comments" FROM range(1130) t(i);
--? How many responses did we get this year?
SELECT count(*) FROM survey_responses WHERE "Survey Year"=2025
--? average job satisfaction by department
SELECT avg("Job Satisfaction (1-5)") FROM survey_responses GROUP BY Department
SELECT avg("Job Satisfaction (1-5)") FROM survey_responses WHERE "Survey Year"=2025 GROUP BY Department
--? Manager support score in Glasgow, 2025
SELECT avg("Manager Support (1-5)") FROM survey_responses WHERE Office='Glasgow' AND "Survey Year"=2025
--? responses by work pattern
SELECT count(*) FROM survey_responses GROUP BY "Work Pattern"
--? How many line managers responded in 2024?
SELECT count(*) FROM survey_responses WHERE "Line Manager"='Yes' AND "Survey Year"=2024
--? Average weekly hours in Sales
SELECT avg("Weekly Hours") FROM survey_responses WHERE Department='Sales'
--? how many people left a comment
SELECT count(Comments) FROM survey_responses
--? How many are thinking of quitting this year?
SELECT count(*) FROM survey_responses WHERE "Intends to Leave"='Yes' AND "Survey Year"=2025
--? Which team is happiest?
/*first*/ SELECT Department FROM survey_responses GROUP BY 1 ORDER BY avg("Job Satisfaction (1-5)") DESC
/*first*/ SELECT Department FROM survey_responses WHERE "Survey Year"=2025 GROUP BY 1 ORDER BY avg("Job Satisfaction (1-5)") DESC
--? how long does it take people to get in each morning?
SELECT avg("Commute (mins)") FROM survey_responses
SELECT avg("Commute (mins)") FROM survey_responses WHERE "Survey Year"=2025
--? How do staff feel about their salaries?
SELECT avg("Pay Fairness (1-5)") FROM survey_responses
SELECT count(*) FROM survey_responses GROUP BY "Pay Fairness (1-5)"
SELECT avg("Pay Fairness (1-5)") FROM survey_responses WHERE "Survey Year"=2025
--? how many of this year's respondents are home-based full time?
SELECT count(*) FROM survey_responses WHERE "Work Pattern"='Remote' AND "Survey Year"=2025
--? What percentage intend to leave, by office?
SELECT avg(("Intends to Leave"='Yes')::INT) FROM survey_responses GROUP BY Office
--? Share scoring 9 or more on would recommend
/*among*/ SELECT avg(("Would Recommend (0-10)">=9)::INT) FROM survey_responses
--? What proportion of Engineering is hybrid?
/*among*/ SELECT avg(("Work Pattern"='Hybrid')::INT) FROM survey_responses WHERE Department='Engineering'
--? Has satisfaction improved since last year?
/*among*/ SELECT avg("Job Satisfaction (1-5)") FROM survey_responses GROUP BY "Survey Year"
/*among*/ SELECT avg("Job Satisfaction (1-5)") FILTER("Survey Year"=2025)-avg("Job Satisfaction (1-5)") FILTER("Survey Year"=2024) FROM survey_responses
--? work-life balance remote vs on site
/*among*/ SELECT avg("Work-Life Balance (1-5)") FROM survey_responses WHERE "Work Pattern"<>'Hybrid' GROUP BY "Work Pattern"
--? Do line managers work longer hours than everyone else?
/*among*/ SELECT avg("Weekly Hours") FROM survey_responses GROUP BY "Line Manager"
--? Which office scores lowest on pay fairness?
/*first*/ SELECT Office FROM survey_responses GROUP BY 1 ORDER BY avg("Pay Fairness (1-5)")
--? top 3 departments for manager support
SELECT Department,avg("Manager Support (1-5)") FROM survey_responses GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? How many responses did we get this year? >> per office
SELECT count(*) FROM survey_responses WHERE "Survey Year"=2025 GROUP BY Office
--? Average weekly hours in Sales >> Finance?
SELECT avg("Weekly Hours") FROM survey_responses WHERE Department='Finance'
--? Manager support score in Glasgow, 2025 >> and last year
SELECT avg("Manager Support (1-5)") FROM survey_responses WHERE Office='Glasgow' AND "Survey Year"=2024
--? satisfaction by gender
--? How many staff didn't fill in the survey?
