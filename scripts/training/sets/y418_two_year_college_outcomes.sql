-- today: 2024-10-15
-- weight: 3
CREATE TABLE states AS FROM (VALUES ('OH','Ohio','Midwest'),('MI','Michigan','Midwest'),('TX','Texas','South'),('GA','Georgia','South'),('CA','California','West'),('AZ','Arizona','West'),('NY','New York','Northeast'),('PA','Pennsylvania','Northeast')) t(state_abbr,state_name,region);
CREATE TABLE institutions AS SELECT 140000+i*7 inst_id, ['Alder','Birch','Cedar','Eagle','Fox','Granite','Heron','Iron','Laurel','Maple','Otter','Pine','Red','Silver','Stone','Willow'][i%16+1]||' '||['Valley','Ridge','Lake','Creek','Harbor'][i//16%5+1]||' '||['College','Technical Institute','Academy','Polytechnic'][i//80+1] inst_name, pick(i,'s',['CA','TX','NY','OH','PA','GA','MI','AZ']) state_abbr, pick(i,'c',['Public','Private nonprofit','For-profit']) control, pick(i,'l',['City','Suburb','Town','Rural']) locale, num(i,'f',250,6500) enroll_ft, num(i,'p',100,7000) enroll_pt, enroll_ft+enroll_pt enroll_total, (enroll_total*num(i,'w',42,68)/100)::INT enroll_women, (enroll_total*num(i,'g',20,65)/100)::INT pell_recipients, CASE WHEN control='Public' THEN num(i,'t',2400,7000) ELSE num(i,'t',11000,24000) END tuition_in_state, CASE WHEN control='Public' THEN tuition_in_state*2+900 ELSE tuition_in_state END tuition_out_state, round(.18+rnd(i,'gr')*.55,4) grad_rate_150, round(.45+rnd(i,'r')*.4,4) retention_rate, num(i,'d',6000,23000) median_debt, CASE WHEN rnd(i,'n')>.05 THEN num(i,'e',27000,61000) END median_earn_6yr, round(.02+rnd(i,'df')*.18,4) default_rate_3yr, enroll_total//num(i,'fa',16,34) faculty_fte FROM range(320) t(i);
--? How many public colleges are there?
SELECT count(*) FROM institutions WHERE control='Public'
--? total enrollment in Texas
SELECT sum(enroll_total) FROM institutions WHERE state_abbr='TX'
--? average in-state tuition by region
SELECT avg(tuition_in_state) FROM institutions JOIN states USING(state_abbr) GROUP BY region
--? Graduation rate at Cedar Lake College
SELECT grad_rate_150 FROM institutions WHERE inst_name='Cedar Lake College'
--? part-time students by state
SELECT sum(enroll_pt) FROM institutions GROUP BY state_abbr
--? how many schools have more than 10,000 students
SELECT count(*) FROM institutions WHERE enroll_total>10000
--? average retention at rural schools
SELECT avg(retention_rate) FROM institutions WHERE locale='Rural'
--? What do people make after Fox Ridge Academy?
SELECT median_earn_6yr FROM institutions WHERE inst_name='Fox Ridge Academy'
--? Where do students leave owing the most?
/*first*/ SELECT inst_name FROM institutions ORDER BY median_debt DESC
--? cheapest school in Ohio for locals
/*first*/ SELECT inst_name FROM institutions WHERE state_abbr='OH' ORDER BY tuition_in_state
--? How many teachers work at Georgia schools?
SELECT sum(faculty_fte) FROM institutions WHERE state_abbr='GA'
--? what's the biggest college in California
/*first*/ SELECT inst_name FROM institutions WHERE state_abbr='CA' ORDER BY enroll_total DESC
--? What share of students are women?
/*among*/ SELECT sum(enroll_women)/sum(enroll_total) FROM institutions
--? percent of students on Pell grants in the South
/*among*/ SELECT sum(pell_recipients)/sum(enroll_total) FROM institutions JOIN states USING(state_abbr) WHERE region='South'
--? student to faculty ratio at for-profits
SELECT sum(enroll_total)/sum(faculty_fte) FROM institutions WHERE control='For-profit'
SELECT avg(enroll_total/faculty_fte) FROM institutions WHERE control='For-profit'
--? Are default rates higher at for-profit than public schools?
/*among*/ SELECT avg(default_rate_3yr) FROM institutions WHERE control IN ('Public','For-profit') GROUP BY control
--? full-time vs part-time enrollment
/*among*/ SELECT sum(enroll_ft),sum(enroll_pt) FROM institutions
--? compare average graduation rates in Michigan and Ohio
/*among*/ SELECT avg(grad_rate_150) FROM institutions WHERE state_abbr IN ('MI','OH') GROUP BY state_abbr
--? top 5 schools by earnings
SELECT inst_name FROM institutions ORDER BY median_earn_6yr DESC LIMIT 5
--? Which state has the most students?
/*first*/ SELECT state_name FROM institutions JOIN states USING(state_abbr) GROUP BY 1 ORDER BY sum(enroll_total) DESC
/*first*/ SELECT state_abbr FROM institutions GROUP BY 1 ORDER BY sum(enroll_total) DESC
--? total enrollment in Texas >> just the public ones
SELECT sum(enroll_total) FROM institutions WHERE state_abbr='TX' AND control='Public'
--? average in-state tuition by region >> and out of state?
SELECT avg(tuition_out_state) FROM institutions JOIN states USING(state_abbr) GROUP BY region
--? top 5 schools by earnings >> in New York
SELECT inst_name FROM institutions WHERE state_abbr='NY' ORDER BY median_earn_6yr DESC LIMIT 5
--? Which school has the lowest acceptance rate?
--? how has enrollment changed since 2019
