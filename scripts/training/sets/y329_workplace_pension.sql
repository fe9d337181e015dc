-- today: 2025-05-07
-- weight: 3
-- offers: false
CREATE TABLE employers AS SELECT 'E'||(10+i) "Employer Ref", ['Albion Joinery','Birch Care Homes','Cobalt Logistics','Dunmore Hotels','Elmfield Academy','Foxglove Retail','Granite Civils','Heron Digital'][i+1] "Employer Name", ['Construction','Care','Transport','Hospitality','Education','Retail','Construction','Technology'][i+1] "Sector" FROM range(8) t(i);
CREATE TABLE members AS SELECT 'P'||(40000+i) "Member No", 'E'||(10+pick(i,'e',[1,2,3,5,0,6,4,7])) "Employer Ref", if(rnd(i,'g')<.5,'Female','Male') "Sex", num(i,'a',22,66) "Age", DATE '2017-01-01'+num(i,'j',0,2550)::INT "Date Joined", pick(i,'s',['Active','Active','Active','Deferred','Opted Out']) "Member Status", num(i,'p',210,680)*100 "Pensionable Salary", pick(i,'f',['Default Lifestyle','Default Lifestyle','Ethical','Higher Risk','Sharia']) "Fund Choice", if("Member Status"='Opted Out',0,round("Pensionable Salary"*.085*(DATE '2025-04-30'-"Date Joined")/365*if("Member Status"='Active',1,.4),2)) "Pot Value", if(rnd(i,'n')<.42,'Y','N') "Beneficiary Nominated" FROM range(230) t(i);
CREATE TABLE contributions AS SELECT "Member No", last_day(DATE '2024-01-01'+to_months(m::INT)) "Period End", round("Pensionable Salary"/12*(.93+m*.004+.02*rnd("Member No"||m,'p')),2) "Pay In Period", round("Pay In Period"*.05,2) "Employee Contribution", round("Pay In Period"*pick("Employer Ref",'r',[.03,.04,.06]),2) "Employer Contribution", if(rnd("Member No",'av')<.12,num("Member No",'aa',1,8)*25,0) "AVC", round("Employee Contribution"+"Employer Contribution"+"AVC",2) "Total Contribution", if(rnd("Employer Ref"||m,'l')<.15,'Y','N') "Paid Late" FROM members, range(16) t(m) WHERE "Member Status"='Active' ORDER BY m,1;
--? How many active members do we have?
SELECT count(*) FROM members WHERE "Member Status"='Active'
--? total contributions last month
SELECT sum("Total Contribution") FROM contributions WHERE "Period End"='2025-04-30'
--? Average pot by fund
SELECT avg("Pot Value") FROM members GROUP BY "Fund Choice"
SELECT avg("Pot Value") FROM members WHERE "Member Status"<>'Opted Out' GROUP BY "Fund Choice"
--? members per employer
SELECT count(*) FROM members GROUP BY "Employer Ref"
--? Employer contributions from Cobalt Logistics in 2024
SELECT sum("Employer Contribution") FROM contributions JOIN members USING("Member No") WHERE "Employer Ref"='E12' AND year("Period End")=2024
--? AVCs this year
SELECT sum(AVC) FROM contributions WHERE year("Period End")=2025
--? How many members are over 55?
SELECT count(*) FROM members WHERE Age>55
--? How big is the scheme in money terms?
SELECT sum("Pot Value") FROM members
--? what did staff put in themselves in March
SELECT sum("Employee Contribution") FROM contributions WHERE "Period End"='2025-03-31'
SELECT sum("Employee Contribution"+AVC) FROM contributions WHERE "Period End"='2025-03-31'
--? What does the typical member earn?
SELECT avg("Pensionable Salary") FROM members
SELECT median("Pensionable Salary") FROM members
--? how many people haven't said who gets their money when they die
SELECT count(*) FROM members WHERE "Beneficiary Nominated"='N'
--? Which company has the oldest workforce?
/*first*/ SELECT "Employer Name" FROM members JOIN employers USING("Employer Ref") GROUP BY 1 ORDER BY avg(Age) DESC
--? Opt out rate
/*among*/ SELECT avg(("Member Status"='Opted Out')::INT) FROM members
--? what share of members are in the default fund
/*among*/ SELECT avg(("Fund Choice"='Default Lifestyle')::INT) FROM members
--? What percentage of contributions were paid late?
/*among*/ SELECT avg(("Paid Late"='Y')::INT) FROM contributions
/*among*/ SELECT sum("Total Contribution") FILTER("Paid Late"='Y')/sum("Total Contribution") FROM contributions
--? Contributions month by month
SELECT sum("Total Contribution") FROM contributions GROUP BY "Period End"
--? Do men have bigger pots than women?
/*among*/ SELECT avg("Pot Value") FROM members GROUP BY Sex
/*among*/ SELECT avg("Pot Value") FROM members WHERE "Member Status"<>'Opted Out' GROUP BY Sex
--? growth in contributions Q1 2024 to Q1 2025
/*among*/ SELECT sum("Total Contribution") FROM contributions WHERE quarter("Period End")=1 GROUP BY year("Period End")
/*among*/ SELECT sum("Total Contribution") FILTER(year("Period End")=2025)/sum("Total Contribution") FILTER(year("Period End")=2024)-1 FROM contributions WHERE quarter("Period End")=1
/*among*/ SELECT sum("Total Contribution"*if(year("Period End")=2025,1,-1)) FROM contributions WHERE quarter("Period End")=1
--? Top 3 employers by total contributions
SELECT "Employer Name" FROM contributions JOIN members USING("Member No") JOIN employers USING("Employer Ref") GROUP BY 1 ORDER BY sum("Total Contribution") DESC LIMIT 3
--? which member has the largest pot
/*first*/ SELECT "Member No" FROM members ORDER BY "Pot Value" DESC
--? How many active members do we have? >> and deferred?
SELECT count(*) FROM members WHERE "Member Status"='Deferred'
--? total contributions last month >> by sector
SELECT sum("Total Contribution") FROM contributions JOIN members USING("Member No") JOIN employers USING("Employer Ref") WHERE "Period End"='2025-04-30' GROUP BY Sector
--? AVCs this year >> last year
SELECT sum(AVC) FROM contributions WHERE year("Period End")=2024
--? What return did the ethical fund make last year?
--? transfers out this year
