-- today: 2024-09-20
-- weight: 3
CREATE TABLE Districts AS SELECT 100+i*10 "District Code",['Riverton','Cedar Falls','Maple Heights','Lakeshore','Granite Valley','Port Ellis','Summit','Fairhaven'][i]||' Public Schools' "District Name",['Adams','Baker','Clark'][i%3+1] "County",['City: Large','Suburb: Large','Town: Distant','Rural: Fringe'][i%4+1] "Locale",num(i,'s',52,81)*1000+num(i,'t',0,900) "Avg Teacher Salary" FROM range(1,9) t(i);
CREATE TABLE Schools AS SELECT 5000+i "School Code",['Lincoln','Jefferson','Roosevelt','Kennedy','Franklin','Edison','Whitman','Carver','Douglass','Madison','Monroe','Hawthorne','Emerson','Irving','Lowell','Garfield','Wilson','Hamilton','Marshall','Sherman','Tubman','Chavez','Keller','Audubon','Bryant','Longfellow','Parkside','Hillcrest','Oakwood','Northview'][i//3+1]||' '||['Elementary','Middle','High'][i%3+1]||' School' "School Name",100+10*num(i,'d',1,8) "District Code",['Elementary','Middle','High'][i%3+1] "School Level",if(rnd(i,'c')<.17,'Y','N') "Charter Y/N",if(rnd(i,'p')>.55,'Schoolwide','Not Eligible') "Title I Status" FROM range(90) t(i);
CREATE TABLE ReportCard AS SELECT y "Spring Year",c "School Code",round(num(c,'e',280,620)*(1+(c-5000)%3*.7)*(.95+.1*rnd(c*y,'e')))::INT "Total Enrollment",round("Total Enrollment"*(.1+.7*rnd(c-5000,'p')))::INT "Free/Reduced Meal Count",round("Total Enrollment"*.25*rnd(c,'el'))::INT "English Learner Count",round("Total Enrollment"/(13+9*rnd(c*y,'t')),1) "Teacher FTE",round(76-40*rnd(c-5000,'p')+12*rnd(c*y,'r'),1) "ELA % Proficient",round(66-42*rnd(c-5000,'p')+14*rnd(c*y,'m')+y-2021,1) "Math % Proficient",round(6+20*rnd(c-5000,'p')+9*rnd(c*y,'a'),1) "Chronic Absenteeism Rate",CASE WHEN (c-5000)%3=2 THEN round(98-16*rnd(c-5000,'p')-7*rnd(c*y,'g'),1) END "4-Yr Cohort Grad Rate",round("Total Enrollment"*.08*rnd(c*y,'s'))::INT "Out-of-School Suspensions",num(c*y,'x',10500,18500) "Per Pupil Expenditure",CASE WHEN "Math % Proficient">65 THEN '1 - Exemplary' WHEN "Math % Proficient">42 THEN '2 - Commendable' ELSE '3 - Needs Improvement' END "Accountability Rating" FROM range(5000,5090) a(c),range(2021,2025) b(y);
--? How many students do we have this year?
SELECT sum("Total Enrollment") FROM ReportCard WHERE "Spring Year"=2024
--? enrollment by district 2024
SELECT sum("Total Enrollment") FROM ReportCard JOIN Schools USING("School Code") WHERE "Spring Year"=2024 GROUP BY "District Code"
--? How many charter schools are there?
SELECT count(*) FROM Schools WHERE "Charter Y/N"='Y'
--? Graduation rate at Lincoln High in 2023
SELECT "4-Yr Cohort Grad Rate" FROM ReportCard WHERE "School Code"=5002 AND "Spring Year"=2023
--? suspensions in middle schools this year
SELECT sum("Out-of-School Suspensions") FROM ReportCard JOIN Schools USING("School Code") WHERE "Spring Year"=2024 AND "School Level"='Middle'
--? Average math proficiency by school level in 2024
SELECT avg("Math % Proficient") FROM ReportCard JOIN Schools USING("School Code") WHERE "Spring Year"=2024 GROUP BY "School Level"
SELECT sum("Math % Proficient"*"Total Enrollment")/sum("Total Enrollment") FROM ReportCard JOIN Schools USING("School Code") WHERE "Spring Year"=2024 GROUP BY "School Level"
--? How many schools are rated exemplary this year?
SELECT count(*) FROM ReportCard WHERE "Spring Year"=2024 AND "Accountability Rating" LIKE '1%'
--? teacher pay in Lakeshore
SELECT "Avg Teacher Salary" FROM Districts WHERE "District Name" LIKE 'Lakeshore%'
--? Where did kids miss the most school this year?
/*first*/ SELECT "School Name" FROM ReportCard JOIN Schools USING("School Code") WHERE "Spring Year"=2024 ORDER BY "Chronic Absenteeism Rate" DESC
--? How many low-income kids did we have in 2024?
SELECT sum("Free/Reduced Meal Count") FROM ReportCard WHERE "Spring Year"=2024
--? how did Edison Elementary do in reading this year
SELECT "ELA % Proficient" FROM ReportCard WHERE "School Code"=5015 AND "Spring Year"=2024
--? What did we spend a head at Carver Middle in 2024?
SELECT "Per Pupil Expenditure" FROM ReportCard WHERE "School Code"=5022 AND "Spring Year"=2024
--? Student teacher ratio in 2024
/*among*/ SELECT sum("Total Enrollment")/sum("Teacher FTE") FROM ReportCard WHERE "Spring Year"=2024
/*among*/ SELECT avg("Total Enrollment"/"Teacher FTE") FROM ReportCard WHERE "Spring Year"=2024
--? What percent of students are English learners this year?
/*among*/ SELECT sum("English Learner Count")/sum("Total Enrollment") FROM ReportCard WHERE "Spring Year"=2024
--? share of schools that are Title I
/*among*/ SELECT avg(("Title I Status"='Schoolwide')::INT) FROM Schools
--? Riverton enrollment over the years
SELECT sum("Total Enrollment") FROM ReportCard JOIN Schools USING("School Code") WHERE "District Code"=110 GROUP BY "Spring Year"
--? Did charters beat the other schools in math in 2024?
/*among*/ SELECT avg("Math % Proficient") FROM ReportCard JOIN Schools USING("School Code") WHERE "Spring Year"=2024 GROUP BY "Charter Y/N"
/*among*/ SELECT sum("Math % Proficient"*"Total Enrollment")/sum("Total Enrollment") FROM ReportCard JOIN Schools USING("School Code") WHERE "Spring Year"=2024 GROUP BY "Charter Y/N"
--? suspensions 2023 vs 2024
/*among*/ SELECT sum("Out-of-School Suspensions") FROM ReportCard WHERE "Spring Year">=2023 GROUP BY "Spring Year"
--? 5 biggest schools this year
SELECT "School Name" FROM ReportCard JOIN Schools USING("School Code") WHERE "Spring Year"=2024 ORDER BY "Total Enrollment" DESC LIMIT 5
--? Which school had the lowest graduation rate in 2024?
/*first*/ SELECT "School Name" FROM ReportCard JOIN Schools USING("School Code") WHERE "Spring Year"=2024 ORDER BY "4-Yr Cohort Grad Rate"
--? How many students do we have this year? >> and teachers?
SELECT sum("Teacher FTE") FROM ReportCard WHERE "Spring Year"=2024
--? Graduation rate at Lincoln High in 2023 >> Kennedy High?
SELECT "4-Yr Cohort Grad Rate" FROM ReportCard WHERE "School Code"=5011 AND "Spring Year"=2023
--? How many charter schools are there? >> by county
SELECT count(*) FROM Schools JOIN Districts USING("District Code") WHERE "Charter Y/N"='Y' GROUP BY County
--? Average SAT score by high school
--? math proficiency for girls vs boys
