-- today: 1999-09-01
-- offers: false
CREATE TABLE schools AS FROM rdataset('AER/CASchools');
--? How many students are there in total?
SELECT sum(students) FROM schools
--? How many districts are in Sonoma county?
SELECT count(*) FROM schools WHERE county='Sonoma'
--? What is the average math score by county?
SELECT avg(math) FROM schools GROUP BY county
--? How many teachers work in Kern county?
SELECT sum(teachers) FROM schools WHERE county='Kern'
--? What is the reading score at Sunol Glen Unified?
SELECT read FROM schools WHERE school='Sunol Glen Unified'
--? How many schools are there for each grade span?
SELECT count(*) FROM schools GROUP BY grades
--? How many districts have more than 10,000 students?
SELECT count(*) FROM schools WHERE students>10000
--? What is the median expenditure?
SELECT median(expenditure) FROM schools
--? Which school has the most pupils?
/*first*/ SELECT school FROM schools ORDER BY students DESC
--? Which school is in the wealthiest area?
/*first*/ SELECT school FROM schools ORDER BY income DESC
--? How many schools have no computers at all?
SELECT count(*) FROM schools WHERE computer=0
--? In how many schools do more than half the children qualify for subsidized lunch?
SELECT count(*) FROM schools WHERE lunch>50
--? How much do Los Angeles districts spend per child on average?
SELECT avg(expenditure) FROM schools WHERE county='Los Angeles'
SELECT sum(expenditure*students)/sum(students) FROM schools WHERE county='Los Angeles'
--? Which school struggles the most with reading?
/*first*/ SELECT school FROM schools ORDER BY read
--? What is the overall student-teacher ratio?
SELECT sum(students)/sum(teachers) FROM schools
SELECT avg(students/teachers) FROM schools
--? How many computers per student are there in San Diego?
SELECT sum(computer)/sum(students) FROM schools WHERE county='San Diego'
SELECT avg(computer/students) FROM schools WHERE county='San Diego'
--? What share of all students are in Orange county?
/*among*/ SELECT sum(students) FILTER(county='Orange')/sum(students) FROM schools
--? What percentage of schools score higher in math than in reading?
/*among*/ SELECT avg((math>read)::INT) FROM schools
--? Does Santa Clara do better in math than San Mateo?
/*among*/ SELECT avg(math) FROM schools WHERE county IN ('Santa Clara','San Mateo') GROUP BY county
--? Do KK-06 districts spend more per student than KK-08 districts?
/*among*/ SELECT avg(expenditure) FROM schools GROUP BY grades
/*among*/ SELECT sum(expenditure*students)/sum(students) FROM schools GROUP BY grades
--? Compare reading scores for schools with under 1,000 students against the rest.
/*among*/ SELECT avg(read) FROM schools GROUP BY students<1000
--? Which five schools have the best math results?
SELECT school FROM schools ORDER BY math DESC LIMIT 5
--? Which three counties have the largest enrollment?
SELECT county FROM schools GROUP BY 1 ORDER BY sum(students) DESC LIMIT 3
--? Which school has the most students per teacher?
/*first*/ SELECT school FROM schools ORDER BY students/teachers DESC
--? Show the average reading score by expenditure, in bands of 1,000.
SELECT avg(read) FROM schools GROUP BY floor(expenditure/1000)
--? What is the average reading score in Tulare? >> And math?
SELECT avg(math) FROM schools WHERE county='Tulare'
--? How many schools score above 680 in reading? >> Which county has the most of them?
/*first*/ SELECT county FROM schools WHERE read>680 GROUP BY 1 ORDER BY count(*) DESC
--? How many computers are there in Fresno county? >> What about Merced?
SELECT sum(computer) FROM schools WHERE county='Merced'
--? What is the average teacher salary?
--? Which district improved its scores the most since last year?
