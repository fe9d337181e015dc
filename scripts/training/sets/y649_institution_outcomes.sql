-- today: 2024-10-07
-- weight: 3
CREATE TABLE institutions AS SELECT 140000+i*37 unitid,['Alder','Bay','Cold','Deer','East','Fox','Green','High','Iron','Lake','Marl','North','Pine','Rock','Silver','Spring','Stone','Wood'][i%18+1]||['field','mont','haven','bridge','water','crest','view','port','dale','ford','wood','gate','land','brook'][i//18+1]||CASE WHEN i%5<2 THEN ' State University' WHEN i%5<4 THEN ' College' ELSE ' Institute' END "inst.name",pick(i,'s',['CA','NY','TX','PA','OH','NC','GA','MA']) "inst.state",CASE WHEN i%5<2 THEN 'Public' WHEN i%5<4 THEN 'Private nonprofit' ELSE 'Private for-profit' END "inst.control",pick(i,'l',['City','Suburb','Town','Rural']) "inst.locale",(rnd(i,'h')<.07 AND i%5<4)::INT "inst.hbcu",if(i%5<2,num(i,'e',4000,36000),num(i,'e',600,7000)) "student.ug_headcount",round("student.ug_headcount"*(.12+.5*rnd(i,'p')))::INT "student.pell_recipients",round(.42+.25*rnd(i,'w'),4) "student.share_women",round(.93-.3*rnd(i,'p')-.1*rnd(i,'r')+.04,4) "student.retention_rate_ft",round("student.ug_headcount"*(.8+2.4*rnd(i,'a')))::INT "admissions.applicants",round("admissions.applicants"*(.32+.6*rnd(i,'m')))::INT "admissions.admitted",round("admissions.admitted"/"admissions.applicants",4) "admissions.admit_rate",CASE WHEN i%5<4 THEN num(i,'t',960,1490) END "admissions.sat_avg",if(i%5<2,num(i,'u',6500,15500),num(i,'u',19000,61000)) "cost.tuition_in_state",if(i%5<2,round("cost.tuition_in_state"*2.6)::INT,"cost.tuition_in_state") "cost.tuition_out_of_state",round("cost.tuition_in_state"*.4+num(i,'n',6000,12000))::INT "cost.avg_net_price",round(.88-.4*rnd(i,'p')-.15*rnd(i,'g'),4) "completion.rate_150pct",num(i,'d',12000,31000) "aid.median_debt",round(.01+.12*rnd(i,'f')*rnd(i,'p'),4) "repayment.default_rate_3yr",num(i,'y',34000,96000) "earnings.median_10yr" FROM range(252) t(i);
--? How many public colleges are in Texas?
SELECT count(*) FROM institutions WHERE "inst.state"='TX' AND "inst.control"='Public'
--? undergrads by state
SELECT sum("student.ug_headcount") FROM institutions GROUP BY "inst.state"
--? Average in-state tuition at public schools
SELECT avg("cost.tuition_in_state") FROM institutions WHERE "inst.control"='Public'
--? What's the graduation rate at Coldfield College?
SELECT "completion.rate_150pct" FROM institutions WHERE "inst.name"='Coldfield College'
--? total applications in California
SELECT sum("admissions.applicants") FROM institutions WHERE "inst.state"='CA'
--? How many schools have an SAT average over 1400?
SELECT count(*) FROM institutions WHERE "admissions.sat_avg">1400
--? average net price by type of institution
SELECT avg("cost.avg_net_price") FROM institutions GROUP BY "inst.control"
--? List the HBCUs
SELECT "inst.name" FROM institutions WHERE "inst.hbcu"=1
--? Which school is hardest to get into?
/*first*/ SELECT "inst.name" FROM institutions ORDER BY "admissions.admit_rate"
--? What do Bayfield State grads make?
SELECT "earnings.median_10yr" FROM institutions WHERE "inst.name"='Bayfield State University'
--? how much do students owe when they leave Deerfield College
SELECT "aid.median_debt" FROM institutions WHERE "inst.name"='Deerfield College'
--? Who is worst at keeping their freshmen?
/*first*/ SELECT "inst.name" FROM institutions ORDER BY "student.retention_rate_ft"
--? What share of students get Pell grants?
/*among*/ SELECT sum("student.pell_recipients")/sum("student.ug_headcount") FROM institutions
--? Overall acceptance rate in New York
/*among*/ SELECT sum("admissions.admitted")/sum("admissions.applicants") FROM institutions WHERE "inst.state"='NY'
/*among*/ SELECT avg("admissions.admit_rate") FROM institutions WHERE "inst.state"='NY'
--? percent of schools that are for-profit
/*among*/ SELECT avg(("inst.control"='Private for-profit')::INT) FROM institutions
--? Are loan defaults higher at for-profits than publics?
/*among*/ SELECT avg("repayment.default_rate_3yr") FROM institutions WHERE "inst.control"<>'Private nonprofit' GROUP BY "inst.control"
/*among*/ SELECT sum("repayment.default_rate_3yr"*"student.ug_headcount")/sum("student.ug_headcount") FROM institutions WHERE "inst.control"<>'Private nonprofit' GROUP BY "inst.control"
--? in-state vs out-of-state tuition at Alderfield State
/*among*/ SELECT "cost.tuition_in_state","cost.tuition_out_of_state" FROM institutions WHERE "inst.name"='Alderfield State University'
--? Does Ohio or Pennsylvania have more students?
/*among*/ SELECT sum("student.ug_headcount") FROM institutions WHERE "inst.state" IN ('OH','PA') GROUP BY "inst.state"
--? Top 10 schools by graduate earnings
SELECT "inst.name" FROM institutions ORDER BY "earnings.median_10yr" DESC LIMIT 10
--? Biggest school in Georgia
/*first*/ SELECT "inst.name" FROM institutions WHERE "inst.state"='GA' ORDER BY "student.ug_headcount" DESC
--? Top 10 schools by graduate earnings >> public ones only
SELECT "inst.name" FROM institutions WHERE "inst.control"='Public' ORDER BY "earnings.median_10yr" DESC LIMIT 10
--? total applications in California >> how many got in?
SELECT sum("admissions.admitted") FROM institutions WHERE "inst.state"='CA'
--? Average in-state tuition at public schools >> by state
SELECT avg("cost.tuition_in_state") FROM institutions WHERE "inst.control"='Public' GROUP BY "inst.state"
--? Which college has the largest endowment?
--? How much has tuition risen since 2020?
