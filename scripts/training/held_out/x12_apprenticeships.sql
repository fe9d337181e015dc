-- today: 2025-07-04
CREATE TABLE Programmes AS FROM (VALUES ('P1','Electrician',3,21000,24),('P2','Business Administrator',3,5000,15),('P3','Adult Care Worker',2,4000,12),('P4','Data Analyst',4,15000,18),('P5','Commis Chef',2,9000,12),('P6','Team Leader',3,4500,14)) t("Prog Code","Programme","Level","Funding Band","Planned Months");
CREATE TABLE Employers AS SELECT 500+i "Employer ID",['Arden Group','Bexley Trust','Crown Services','Dalton Ltd','Elm Partners','Foxton plc','Greyfriars','Holm Bros','Inchcape Farms','Juno Hotels'][i+1] "Employer Name",if(i%3=0,'Levy','Non-Levy') "Levy Status",['Bristol','Bath','Gloucester'][i%4%3+1] "Town" FROM range(10) t(i);
CREATE TABLE Learners AS SELECT 'L'||(20000+i) "Learner Ref",p "Prog Code",500+pick(i,'e',[2,0,5,1,3,4,6,7,8,9]) "Employer ID",pick(i,'a',['Gail Norris','Tom Akers','Saira Malik','Will Dent','Jo Finch']) "Assessor",pick(i,'s',['F','M']) "Sex",num(i,'g',16,38) "Age at Start",DATE '2022-09-01'+num(i,'d',0,1033)::INT "Start Date",("Start Date"+to_months("Planned Months"))::DATE "Planned End",CASE WHEN rnd(i,'w')<0.2 AND "Start Date"<'2025-01-01' THEN '3 - Withdrawn' WHEN "Planned End"<'2025-05-01' AND rnd(i,'c')<0.88 THEN '2 - Completed' ELSE '1 - Continuing' END "Completion Status",CASE left("Completion Status",1) WHEN '3' THEN "Start Date"+num(i,'x',30,175)::INT WHEN '2' THEN "Planned End"+num(i,'x',-20,58)::INT END "Actual End",if("Completion Status" LIKE '2%',pick(i,'r',['Pass','Merit','Distinction']),NULL) "EPA Grade",if("Completion Status" LIKE '3%',pick(i,'y',['Left employer','Personal reasons','Redundancy','Course too hard']),NULL) "Withdrawal Reason",num(i,'t',68,100) "Attendance %",num(i,'h',20,520) "OTJ Hours",round("Funding Band"*if("Completion Status" LIKE '2%',1,0.1+0.5*rnd(i,'f'))) "Funding Earned" FROM (SELECT i,pick(i,'p',['P2','P1','P3','P4','P6','P5']) p FROM range(880) t(i)) JOIN Programmes ON p=Programmes."Prog Code" ORDER BY i;
--? How many learners started this year?
SELECT count(*) FROM Learners JOIN Programmes USING("Prog Code") JOIN Employers USING("Employer ID") WHERE year("Start Date")=2025
--? learners by programme
SELECT count(*) FROM Learners JOIN Programmes USING("Prog Code") JOIN Employers USING("Employer ID") GROUP BY Programme
--? Total funding earned
SELECT sum("Funding Earned") FROM Learners JOIN Programmes USING("Prog Code") JOIN Employers USING("Employer ID")
--? average attendance for electricians
SELECT avg("Attendance %") FROM Learners JOIN Programmes USING("Prog Code") JOIN Employers USING("Employer ID") WHERE Programme='Electrician'
--? How many distinctions have we had?
SELECT count(*) FROM Learners JOIN Programmes USING("Prog Code") JOIN Employers USING("Employer ID") WHERE "EPA Grade"='Distinction'
--? continuing learners at Crown Services
SELECT count(*) FROM Learners JOIN Programmes USING("Prog Code") JOIN Employers USING("Employer ID") WHERE "Employer Name"='Crown Services' AND "Completion Status" LIKE '1%'
--? completions in 2024
SELECT count(*) FROM Learners JOIN Programmes USING("Prog Code") JOIN Employers USING("Employer ID") WHERE year("Actual End")=2024 AND "Completion Status" LIKE '2%'
--? how many dropped out?
SELECT count(*) FROM Learners JOIN Programmes USING("Prog Code") JOIN Employers USING("Employer ID") WHERE "Completion Status" LIKE '3%'
--? What's Gail's current caseload?
SELECT count(*) FROM Learners JOIN Programmes USING("Prog Code") JOIN Employers USING("Employer ID") WHERE Assessor='Gail Norris' AND "Completion Status" LIKE '1%'
--? why do apprentices quit
SELECT count(*) FROM Learners JOIN Programmes USING("Prog Code") JOIN Employers USING("Employer ID") WHERE "Completion Status" LIKE '3%' GROUP BY "Withdrawal Reason"
/*first*/ SELECT "Withdrawal Reason" FROM Learners JOIN Programmes USING("Prog Code") JOIN Employers USING("Employer ID") WHERE "Completion Status" LIKE '3%' GROUP BY 1 ORDER BY count(*) DESC
--? How many are still with us but should have finished by now?
SELECT count(*) FROM Learners JOIN Programmes USING("Prog Code") JOIN Employers USING("Employer ID") WHERE "Completion Status" LIKE '1%' AND "Planned End"<'2025-07-04'
SELECT count(*) FROM Learners JOIN Programmes USING("Prog Code") JOIN Employers USING("Employer ID") WHERE "Completion Status" LIKE '1%' AND "Planned End"<='2025-07-04'
--? which course brings in the most money
/*first*/ SELECT Programme FROM Learners JOIN Programmes USING("Prog Code") JOIN Employers USING("Employer ID") GROUP BY 1 ORDER BY sum("Funding Earned") DESC
--? withdrawal rate by assessor
SELECT avg(("Completion Status" LIKE '3%')::INT) FROM Learners JOIN Programmes USING("Prog Code") JOIN Employers USING("Employer ID") GROUP BY Assessor
--? What percent of our learners are women?
/*among*/ SELECT avg((Sex='F')::INT) FROM Learners JOIN Programmes USING("Prog Code") JOIN Employers USING("Employer ID")
/*among*/ SELECT avg((Sex='F')::INT) FROM Learners JOIN Programmes USING("Prog Code") JOIN Employers USING("Employer ID") WHERE "Completion Status" LIKE '1%'
--? share of funding from non-levy employers
/*among*/ SELECT sum("Funding Earned") FILTER("Levy Status"='Non-Levy')/sum("Funding Earned") FROM Learners JOIN Programmes USING("Prog Code") JOIN Employers USING("Employer ID")
--? starts per year
SELECT count(*) FROM Learners JOIN Programmes USING("Prog Code") JOIN Employers USING("Employer ID") GROUP BY year("Start Date")
--? Is attendance better on level 3 than level 2?
/*among*/ SELECT avg("Attendance %") FROM Learners JOIN Programmes USING("Prog Code") JOIN Employers USING("Employer ID") WHERE Level IN (2,3) GROUP BY Level
--? Bristol vs Bath learner numbers
/*among*/ SELECT count(*) FROM Learners JOIN Programmes USING("Prog Code") JOIN Employers USING("Employer ID") WHERE Town IN ('Bristol','Bath') GROUP BY Town
--? top 3 employers by number of learners
SELECT "Employer Name" FROM Learners JOIN Programmes USING("Prog Code") JOIN Employers USING("Employer ID") GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? Which programme has the lowest attendance?
/*first*/ SELECT Programme FROM Learners JOIN Programmes USING("Prog Code") JOIN Employers USING("Employer ID") GROUP BY 1 ORDER BY avg("Attendance %")
--? How many learners started this year? >> under 19s only
SELECT count(*) FROM Learners JOIN Programmes USING("Prog Code") JOIN Employers USING("Employer ID") WHERE year("Start Date")=2025 AND "Age at Start"<19
--? Total funding earned >> by employer
SELECT sum("Funding Earned") FROM Learners JOIN Programmes USING("Prog Code") JOIN Employers USING("Employer ID") GROUP BY "Employer Name"
--? How many distinctions have we had? >> and merits?
SELECT count(*) FROM Learners JOIN Programmes USING("Prog Code") JOIN Employers USING("Employer ID") WHERE "EPA Grade"='Merit'
--? What's the average apprentice wage?
--? learners by ethnicity
