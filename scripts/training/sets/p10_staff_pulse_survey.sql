-- today: 2024-10-28
CREATE TABLE pulse_responses AS SELECT 'R_'||(11000+i) AS "Respondent ID",pick(i,'w',['Autumn 2024','Spring 2024','Autumn 2023']) AS Wave,CASE Wave WHEN 'Autumn 2024' THEN TIMESTAMP '2024-10-07' WHEN 'Spring 2024' THEN TIMESTAMP '2024-04-08' ELSE TIMESTAMP '2023-10-09' END+to_days(floor(rnd(i,'d')**2*14)::INT)+to_minutes(num(i,'mi',420,1230)) AS "Start Date","Start Date"+to_seconds(num(i,'du',70,1100)) AS "End Date",pick(i,'c',['Email Invitation','Web Link','QR Poster']) AS Collector,pick(i,'dv',['Stores','Warehouse','Contact Centre','Head Office','Digital']) AS Division,pick(i,'t',['1-3 years','Less than 1 year','4-9 years','10+ years']) AS "Length of service",CASE WHEN Division IN ('Stores','Warehouse') THEN 'On-site' ELSE pick(i,'wp',['Hybrid','Remote','On-site']) END AS "Work pattern",CASE WHEN rnd(i,'m')<0.18 THEN 'Yes' ELSE 'No' END AS "Do you manage people?",least(10,num(i,'n',2,11)+(Division='Digital')::INT+(Wave='Autumn 2024')::INT) AS "How likely are you to recommend us as an employer? (0-10)",least(5,greatest(1,num(i,'n',1,5)+num(i,'q1',-1,2))) AS "Q1 My manager supports me (1-5)",num(i,'q2',1,5) AS "Q2 I am paid fairly (1-5)",least(5,greatest(1,num(i,'n',1,5)+num(i,'q3',-2,1))) AS "Q3 My workload is manageable (1-5)",CASE WHEN rnd(i,'bl')>0.07 THEN num(i,'q4',2,5) END AS "Q4 I can grow my career here (1-5)",pick(i,'lv',['No','No','Not sure','Yes']) AS "Thinking of leaving?",pick(i,'im',['Pay','Staffing levels','Communication','Training','Flexibility','Equipment']) AS "One thing to improve" FROM range(1,1451) t(i);
--? responses per wave
SELECT count(*) FROM pulse_responses GROUP BY Wave
--? average manager support score by division
SELECT avg("Q1 My manager supports me (1-5)") FROM pulse_responses GROUP BY Division
--? how many people are thinking of leaving
SELECT count(*) FROM pulse_responses WHERE "Thinking of leaving?"='Yes'
SELECT count(*) FROM pulse_responses WHERE "Thinking of leaving?"='Yes' AND Wave='Autumn 2024'
--? what do staff most want improved
/*first*/ SELECT "One thing to improve" FROM pulse_responses GROUP BY 1 ORDER BY count(*) DESC
--? avg workload score in the warehouse
SELECT avg("Q3 My workload is manageable (1-5)") FROM pulse_responses WHERE Division='Warehouse'
--? which division scores lowest on fair pay
/*first*/ SELECT Division FROM pulse_responses GROUP BY 1 ORDER BY avg("Q2 I am paid fairly (1-5)")
--? how many managers responded in Spring 2024
SELECT count(*) FROM pulse_responses WHERE "Do you manage people?"='Yes' AND Wave='Spring 2024'
--? mean recommend score autumn 2024
SELECT avg("How likely are you to recommend us as an employer? (0-10)") FROM pulse_responses WHERE Wave='Autumn 2024'
--? how many came in through the QR poster
SELECT count(*) FROM pulse_responses WHERE Collector='QR Poster'
--? career growth score by length of service
SELECT avg("Q4 I can grow my career here (1-5)") FROM pulse_responses GROUP BY "Length of service"
--? distribution of answers to Q2
SELECT count(*) FROM pulse_responses GROUP BY "Q2 I am paid fairly (1-5)"
--? How many skipped the career question?
SELECT count(*) FROM pulse_responses WHERE "Q4 I can grow my career here (1-5)" IS NULL
--? which division is R_11250 in
SELECT Division FROM pulse_responses WHERE "Respondent ID"='R_11250'
--? number of store staff who picked training
SELECT count(*) FROM pulse_responses WHERE Division='Stores' AND "One thing to improve"='Training'
--? % thinking of leaving by division
SELECT avg(("Thinking of leaving?"='Yes')::INT) FROM pulse_responses GROUP BY Division
--? remote vs on-site workload score
/*among*/ SELECT avg("Q3 My workload is manageable (1-5)") FROM pulse_responses WHERE "Work pattern"<>'Hybrid' GROUP BY "Work pattern"
--? what share gave 9 or 10 for recommending us
/*among*/ SELECT avg(("How likely are you to recommend us as an employer? (0-10)">=9)::INT) FROM pulse_responses
--? how has the pay score moved across the waves
SELECT avg("Q2 I am paid fairly (1-5)") FROM pulse_responses GROUP BY Wave
--? eNPS
/*among*/ SELECT avg((x>=9)::INT-(x<=6)::INT) FROM (SELECT "How likely are you to recommend us as an employer? (0-10)" x FROM pulse_responses)
/*among*/ SELECT 100*avg((x>=9)::INT-(x<=6)::INT) FROM (SELECT "How likely are you to recommend us as an employer? (0-10)" x FROM pulse_responses)
--? percentage of respondents who work hybrid
/*among*/ SELECT avg(("Work pattern"='Hybrid')::INT) FROM pulse_responses
--? average minutes to complete the survey
SELECT avg(epoch("End Date"-"Start Date"))/60 FROM pulse_responses
--? how many responses were started at the weekend
SELECT count(*) FROM pulse_responses WHERE isodow("Start Date")>5
--? correlation between manager support and likelihood to recommend
/*among*/ SELECT corr("Q1 My manager supports me (1-5)","How likely are you to recommend us as an employer? (0-10)") FROM pulse_responses
--? how many scored Q2 higher than Q1
SELECT count(*) FROM pulse_responses WHERE "Q2 I am paid fairly (1-5)">"Q1 My manager supports me (1-5)"
--? responses per wave >> head office only
SELECT count(*) FROM pulse_responses WHERE Division='Head Office' GROUP BY Wave
--? avg workload score in the warehouse >> what about the contact centre
SELECT avg("Q3 My workload is manageable (1-5)") FROM pulse_responses WHERE Division='Contact Centre'
--? which division scores lowest on fair pay >> and highest
/*first*/ SELECT Division FROM pulse_responses GROUP BY 1 ORDER BY avg("Q2 I am paid fairly (1-5)") DESC
--? response rate by division
--? recommend score by age group
--? average score for trust in senior leadership
